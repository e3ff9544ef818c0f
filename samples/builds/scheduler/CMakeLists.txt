cmake_minimum_required(VERSION 3.16)
project(scheduler C)

set(MOST_TASKS 16)
configure_file(limits_of_tasks.h.in limits_of_tasks.h)

add_executable(scheduler src/main.c src/queue.c src/counters.c)
target_include_directories(scheduler PRIVATE include ${PROJECT_BINARY_DIR})
target_compile_options(scheduler PRIVATE -O2)
