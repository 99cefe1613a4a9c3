jounce_library(engine
  PUBLIC jounce::contact jounce::dynamics
  PRIVATE fmt::fmt
  BUILD_ONLY Boost::headers
  PRECOMPILE <functional> <map> <memory> <optional> <span> <unordered_map>)
