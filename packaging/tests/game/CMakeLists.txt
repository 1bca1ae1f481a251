# A project of a user's, which links Waygrid into a shared library of its own.
cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES CXX)
enable_testing()

if(WAYGRID_URL)
  include(FetchContent)
  FetchContent_Declare(waygrid GIT_REPOSITORY ${WAYGRID_URL} GIT_TAG ${WAYGRID_TAG})
  FetchContent_MakeAvailable(waygrid)
else()
  find_package(waygrid ${WAYGRID_VERSION} REQUIRED)
endif()

add_library(pathfinding SHARED pathfinding.cpp)
target_link_libraries(pathfinding PRIVATE waygrid::waygrid)
add_executable(game game.cpp)
target_link_libraries(game PRIVATE pathfinding)
