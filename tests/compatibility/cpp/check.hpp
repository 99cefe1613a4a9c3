// Written against version 1.0. It stands for users' code: never edit it to suit a later version.
#pragma once

#include <cmath>
#include <fstream>
#include <iostream>
#include <jounce/core/error.hpp>
#include <jounce/core/pose.hpp>
#include <numbers>
#include <source_location>
#include <string>

// Names in a namespace of one's own hide any that a later version adds.
namespace user {

using std::numbers::pi;

inline int failures = 0;

inline void check(bool holds, const std::source_location place = std::source_location::current()) {
  if (holds) return;
  ++failures;
  std::cerr << place.file_name() << ':' << place.line() << ": does not hold\n";
}

inline bool near(double found, double exact, double tolerance = 1e-6) {
  return std::abs(found - exact) <= tolerance;
}

inline bool near(const jounce::Vec3& found, const jounce::Vec3& exact, double tolerance = 1e-6) {
  return (found - exact).norm() <= tolerance;
}

template <class Error = jounce::InputError, class Call>
bool throws(const Call& call) {
  try {
    call();
  } catch (const Error&) {
    return true;
  }
  return false;
}

inline std::string written(const std::string& file, const std::string& text) {
  std::ofstream(file) << text;
  return file;
}

void use_analysis();
void use_collision();
void use_engine();
void use_icollide();
void use_io();

}  // namespace user
