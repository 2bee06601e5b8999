// Changes to a cut file's parts. Each leaves a file that gambol will read.
import { between, distance, type Place, type Point } from "../geometry.js";
import { type Cut, setOrOmit, type Joint, type Part, type Rig } from "./cut.js";

/** A cut file that lists its parts. */
export type ListedCut = Cut & { parts: Part[] };

/** Moves a point to the nearest that the file can hold. */
export type Snap = (point: Place) => Point;

const jointNames: Record<string, string[]> = {
  leg: ["hip", "knee", "ankle", "toe"],
  arm: ["shoulder", "elbow", "hand"],
  prop: ["grip", "far end"],
};

export function jointName(part: Part, index: number): string {
  const last = index === part.joints.length - 1;
  if (part.kind === "leg" && last) return index === 2 ? "foot" : "toe";
  const [root, tip] = { body: ["pelvis", "chest"], head: ["neck", "crown"] }[
    part.kind
  ] ?? ["root", "tip"];
  return (
    jointNames[part.kind]?.[index] ??
    (index === 0 ? root : last ? tip : undefined) ??
    `joint ${index + 1}`
  );
}

/** The least and the most joints that a kind of part may have. */
export function jointLimits(kind: string): [number, number] {
  const limits: Record<string, [number, number]> = {
    leg: [3, 4],
    arm: [3, 3],
    prop: [2, 2],
  };
  return limits[kind] ?? [2, 16];
}

export const isPaired = (kind: string) => ["leg", "arm", "wing"].includes(kind);

/** Lists the parts as they now stand, so that they can be changed. */
export function listParts(cut: Cut, rig: Rig): ListedCut {
  delete cut.edits;
  delete cut.order;
  return Object.assign(cut, {
    facing: cut.facing ?? rig.facing,
    view: cut.view ?? rig.view,
    parts: structuredClone(rig.parts),
  });
}

/** Has the parts found afresh, forgetting whatever referred to the old ones. */
export function forgetParts(cut: Cut): void {
  delete cut.parts;
  delete cut.edits;
  delete cut.order;
  setOrOmit(
    cut,
    "strokes",
    cut.strokes?.filter((stroke) => !stroke.part) ?? [],
    [],
  );
}

/** Splits the longest bone. A leg gains its ankle, near the foot. */
export function addJoint(part: Part, snap: Snap): void {
  const bones = part.joints
    .slice(1)
    .map((end, index) => ({ start: part.joints[index] ?? end, end, index }));
  const ankle = part.kind === "leg" && bones.length === 2;
  if (!ankle)
    bones.sort((a, b) => distance(a.start, a.end) - distance(b.start, b.end));
  const bone = bones.at(-1);
  if (bone)
    part.joints.splice(
      bone.index + 1,
      0,
      snap(between(bone.start, bone.end, ankle ? 0.75 : 0.5)),
    );
}

export function removeJoint(part: Part, index = part.joints.length - 2): void {
  part.joints.splice(index, 1);
}

function freeName(
  parts: Part[],
  { kind, side }: Pick<Part, "kind" | "side">,
): string {
  const stem = side ? `${side}-${kind}` : kind;
  let name = stem;
  for (let count = 2; parts.some((part) => part.name === name); count++)
    name = `${stem}-${count}`;
  return name;
}

/** The side that has fewer limbs of this kind. */
function vacantSide(parts: Part[], kind: string): string | undefined {
  const count = (side: string) =>
    parts.filter((part) => part.kind === kind && part.side === side).length;
  if (!isPaired(kind)) return undefined;
  return count("near") > count("far") ? "far" : "near";
}

/** An ear or a plait hangs from the head if it starts there. */
function headAt(parts: Part[], root: Place): string | undefined {
  const holds = (joint: Joint) =>
    distance(joint, root) <= 1.5 * (joint[2] ?? 0);
  return parts.find(
    (part) => part.kind === "head" && part.joints.slice(1).some(holds),
  )?.name;
}

/** Returns the new part, which is in front unless it is on the far side. */
export function addPart(
  { parts }: ListedCut,
  kind: string,
  ends: [Point, Point],
  snap: Snap,
): Part {
  const side = vacantSide(parts, kind);
  const part: Part = {
    name: freeName(parts, { kind, side }),
    kind,
    joints: ends.map(snap),
  };
  setOrOmit(part, "side", side);
  if (kind === "loose") setOrOmit(part, "parent", headAt(parts, ends[0]));
  if (kind !== "prop") addJoint(part, snap);
  parts.splice(side === "far" ? parts.length : 0, 0, part);
  return part;
}

function renamePart(cut: ListedCut, part: Part, name: string): void {
  for (const other of cut.parts) {
    if (other.parent === part.name) other.parent = name;
    if (other.copy_of === part.name) other.copy_of = name;
  }
  for (const stroke of cut.strokes ?? []) {
    if (stroke.part === part.name) stroke.part = name;
  }
  part.name = name;
}

/** A copy stands for a limb that is out of sight, and goes with its source. */
export function removeCopies(cut: ListedCut, source: Part): void {
  for (const part of cut.parts) {
    if (part.copy_of === source.name) removePart(cut, part);
  }
}

export function retypePart(
  cut: ListedCut,
  part: Part,
  kind: string,
  snap: Snap,
): void {
  const namedByKind = new RegExp(`^((near|far)-)?${part.kind}(-\\d+)?$`).test(
    part.name,
  );
  removeCopies(cut, part);
  delete part.copy_of;
  delete part.flip_bend;
  setOrOmit(part, "side", vacantSide(cut.parts, kind));
  part.kind = kind;
  const [least, most] = jointLimits(kind);
  while (part.joints.length < least) addJoint(part, snap);
  while (part.joints.length > most) removeJoint(part);
  if (namedByKind) renamePart(cut, part, freeName(cut.parts, part));
}

export function removePart(cut: ListedCut, part: Part): void {
  removeCopies(cut, part);
  cut.parts = cut.parts.filter((other) => other !== part);
  for (const other of cut.parts) {
    if (other.parent === part.name) setOrOmit(other, "parent", part.parent);
  }
  setOrOmit(
    cut,
    "strokes",
    cut.strokes?.filter((stroke) => stroke.part !== part.name) ?? [],
    [],
  );
}

/** Place 0 is in front. */
export function reorderPart(
  { parts }: ListedCut,
  part: Part,
  place: number,
): void {
  parts.splice(parts.indexOf(part), 1);
  parts.splice(Math.max(place, 0), 0, part);
}

/** Those that neither are `part` nor hang from it. */
export function possibleParents(parts: Part[], part: Part): Part[] {
  const below = (other: Part | undefined): boolean =>
    other !== undefined &&
    (other.name === part.name ||
      below(parts.find(({ name }) => name === other.parent)));
  return parts.filter((other) => !below(other));
}

/** A joint that leaves the paint it was measured on is measured again. */
function movedJoint(joint: Joint, by: Point, snap: Snap): Joint {
  const to = snap([joint[0] + by[0], joint[1] + by[1]]);
  const radius = joint[2] ?? 0;
  return distance(joint, to) < radius ? [...to, radius] : to;
}

/**
 * `parts` with one joint of the named part moved, or with no `joint` all of
 * them. Its copies follow, and so does the grip of a prop that it holds there.
 */
export function withJointsMoved(
  parts: Part[],
  chosen: { part: string; joint?: number },
  by: Point,
  snap: Snap,
): Part[] {
  const isChosen = (_: Joint, index: number) =>
    (chosen.joint ?? index) === index;
  const moving =
    parts.find(({ name }) => name === chosen.part)?.joints.filter(isChosen) ??
    [];
  const isHeld = (grip: Joint, index: number) =>
    index === 0 &&
    moving.some((joint) => distance(joint, grip) <= (joint[2] ?? 0));
  return parts.map((part) => {
    const own = part.name === chosen.part || part.copy_of === chosen.part;
    if (!own && (part.kind !== "prop" || part.parent !== chosen.part))
      return part;
    const follows = own ? isChosen : isHeld;
    const moved = {
      ...part,
      joints: part.joints.map((joint, i) =>
        follows(joint, i) ? movedJoint(joint, by, snap) : joint,
      ),
    };
    // It was drawn round the paint where the part used to be.
    if (own && chosen.joint === undefined) delete moved.outline;
    return moved;
  });
}
