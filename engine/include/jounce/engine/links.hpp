// What ties bodies together or drives them. The fields are the keys of docs/joints.md.
#pragma once

namespace jounce {

struct Joint {};
struct Spring {};
struct Belt {};
struct Motion {};

}  // namespace jounce
