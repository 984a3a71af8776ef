traps:
  - name: Sand hopper
    tone: plain
    needs: [built, door]
    seen: A thread of sand trickles from the lintel of the **<door>**.
    text: Opening it drops a ton of sand, which smothers every flame within ten feet. The opener must <save dex> or be buried to the chest for a turn.
    avoid: Pulled open with a rope, it buries only the rope.
  - name: Tilting flag
    tone: plain
    needs: [built]
    never: [small]
    draw: [1 pit scattered hidden]
    seen: One broad **flagstone** has no dirt in its joints, and half a rat sticks out from under it.
    text: The stone tips under a person's weight. <save dex> or fall ten feet for <damage 1d6>, and it swings shut overhead.
    avoid: A spike in either joint holds it level.
  - name: Bad air
    tone: plain
    needs: [natural]
    seen: Dead **moths** lie in a level line around the walls, three feet up.
    text: Below the line the air is foul. Lowered flames die, and anyone who stoops or is short must <save con> or faint, taking <damage 1> a round until lifted.
    avoid: Walk upright, and carry anyone short.
  - name: Pot lids
    tone: plain
    seen: Greased **twine** crosses the floor at shin height and climbs into the dark.
    text: A touch brings down a net of pot lids and horseshoes. <save dex> or take <damage 1>. The din raises the alarm.
    avoid: Step over it, or hold the upper end while cutting.
  - name: Lamp hook
    tone: plain
    needs: [built]
    seen: A bright brass **hook** juts from the <wall>, just where a lantern is wanted. The stone below is scorched.
    text: Any weight on it opens a spout of oil overhead. Under a flame, those within five feet must <save dex> or take <damage 1d6>.
    avoid: Hang a pot there instead, and collect three flasks.
