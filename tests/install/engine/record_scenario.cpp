#include <jounce/io/record.hpp>
#include <jounce/io/scenario_file.hpp>

int main(int /*argc*/, char** argv) {
  jounce::Simulation simulation(jounce::io::load_model(argv[1], {"duration=0.02"}));
  std::filesystem::remove("out.h5");
  jounce::io::record(simulation, "out.h5");
  return simulation.time() > 0.019 && std::filesystem::file_size("out.h5") > 0 ? 0 : 1;
}
