cmake_minimum_required(VERSION 3.21)
project(topdown LANGUAGES C)

find_package(Phosphor REQUIRED)
phosphor_add_game(topdown)
