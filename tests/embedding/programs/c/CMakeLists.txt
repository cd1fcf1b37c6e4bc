cmake_minimum_required(VERSION 3.21)
project(reply LANGUAGES C)

if(NOUGHTS_SOURCE)
  add_subdirectory("${NOUGHTS_SOURCE}" noughts)
else()
  find_package(noughts 0.1 REQUIRED)
endif()

add_executable(reply reply.c)
target_link_libraries(reply PRIVATE noughts::noughts)
