cmake_minimum_required(VERSION 3.25)
project(ClashExample LANGUAGES CXX)

find_package(Gantry 1.0 REQUIRED)

add_executable(clash main.cpp)
target_link_libraries(clash PRIVATE Gantry::collision)
