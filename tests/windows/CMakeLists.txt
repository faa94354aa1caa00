# Built by `run`, with the toolchain file that builds nqueens.exe.
cmake_minimum_required(VERSION 3.22)
project(stop_callbacks CXX)
add_executable(stop_callbacks stop_callbacks.cpp)
target_compile_features(stop_callbacks PRIVATE cxx_std_20)
target_link_options(stop_callbacks PRIVATE -static)
