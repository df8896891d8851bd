cmake_minimum_required(VERSION 3.21)
project(yard LANGUAGES C)

find_package(Phosphor REQUIRED)
phosphor_add_game(yard)

# Only to make the test quick.
target_compile_options(phosphor_engine PUBLIC -O0 -g0)
