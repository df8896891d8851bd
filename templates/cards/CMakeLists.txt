cmake_minimum_required(VERSION 3.21)
project(cards LANGUAGES C)

find_package(Phosphor REQUIRED)
phosphor_add_game(cards)
