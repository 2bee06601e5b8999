// walk_crowd PUPPET ACTORS TICKS
// Prints the seconds that the C interface takes to load a puppet and walk that
// many of it for a second, in that many ticks.

#include <chrono>
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>
#include <vector>

#include "capi/gambol.h"

int main(int argc, char** argv) {
  if (argc != 4) return 2;
  std::ifstream file(argv[1], std::ios::binary);
  const std::string bytes(std::istreambuf_iterator<char>(file), {});
  std::vector<gambol_actor*> actors(std::stoi(argv[2]));
  const int ticks = std::stoi(argv[3]);

  const auto start = std::chrono::steady_clock::now();
  gambol_puppet* puppet = nullptr;
  if (gambol_puppet_load(bytes.data(), bytes.size(), &puppet) != GAMBOL_OK) {
    return 1;
  }
  const float speed = gambol_puppet_describe(puppet)->walk_speed;
  for (gambol_actor*& actor : actors) {
    actor = gambol_actor_new(puppet, 1);
    gambol_actor_set_velocity(actor, speed);
  }
  for (int tick = 0; tick < ticks; ++tick) {
    for (gambol_actor* actor : actors) {
      gambol_actor_step(actor, 1 / static_cast<float>(ticks));
    }
  }
  const std::chrono::duration<double> taken =
      std::chrono::steady_clock::now() - start;
  std::cout << taken.count() << '\n';

  for (gambol_actor* actor : actors) gambol_actor_free(actor);
  gambol_puppet_free(puppet);
}
