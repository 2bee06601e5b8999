#include "export/demo.h"

#include <fmt/format.h>

#include "export/godot_file.h"
#include "export/templates.h"

namespace gambol {

void WriteWebDemo(const DemoCast& cast, const Delivery& out) {
  const bool phaser = cast.target == "phaser";
  out.Write("demo.js", FromTemplate(cast.target + ".js"));
  out.Write("demo.game.js", FromTemplate("game.js"));
  out.Write("demo.fighter.js", FromTemplate("fighter.js"));
  out.Write(
      "demo.html",
      FromTemplate("page.html",
                   {{"%HERO%", cast.hero},
                    {"%ENEMY%", cast.enemy},
                    {"%DEMO%", out.Name("demo")},
                    {"%ENGINE%", phaser ? "phaser" : "pixi.js"},
                    {"%MODULE%", phaser ? "phaser.esm.js" : "pixi.mjs"}}));
}

void WriteGodotDemo(const DemoCast& cast, const Delivery& out) {
  GodotFile scene(cast.target == "godot3" ? 3 : 4);
  const auto character = [&](const std::string& name) {
    return scene.External("PackedScene",
                          fmt::format("{}.{}.tscn", name, cast.target));
  };
  out.Write("demo.gd", FromTemplate("demo.gd"));
  scene.AddNode("Demo", "Node2D",
                {{"script", scene.External("Script", out.Name("demo.gd"))}});
  const std::string hero = character(cast.hero);
  if (cast.enemy == cast.hero) {
    scene.AddNode("Enemy", hero, {{"modulate", "Color(1, 0.6, 0.6, 1)"}});
  } else {
    scene.AddNode("Enemy", character(cast.enemy));
  }
  scene.AddNode("Hero", hero);
  scene.AddNode("Overlay", "CanvasLayer");
  scene.AddNode(
      "Overlay/Keys", "Label",
      {{"modulate", "Color(0, 0, 0, 1)"},
       {"text", R"("Arrows walk, Shift runs, Space jumps and X attacks.")"}});
  scene.WriteScene(out, "demo.tscn");
}

}  // namespace gambol
