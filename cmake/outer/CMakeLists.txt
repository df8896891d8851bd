# The tool builds a game through this when its own CMakeLists.txt has no project(), as those of the
# games and examples in Phosphor's repository do not.
cmake_minimum_required(VERSION 3.21)
project(Game LANGUAGES C)
find_package(Phosphor REQUIRED)
add_subdirectory("${PHOSPHOR_PROJECT}" game)
