#include "job/animate/animate_picture.h"

int main() {
  gambol::AnimatePicture("fox.png", "baked",
                         {.states = {"walk"}, .puppet = {.body_height = 96}});
}
