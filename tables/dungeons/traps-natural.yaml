traps:
  - name: Calcite crust
    tone: plain
    needs: [natural]
    never: [small, cave]
    draw: [1 pit scattered hidden]
    seen: A stretch of white **floor** booms underfoot. Through one small hole, water glints a long way down.
    text: The crust bears a crawler but not a walker. <save dex> or drop ten feet into a pool, for <damage 1> and the loss of any flame.
    avoid: Crawl, or keep to the brown rock.
  - name: Breathing crack
    tone: plain
    needs: [natural]
    seen: A **crack** in the <wall> draws a long breath. All the stalactites lean away from it.
    text: Every minute it blows out again, hard enough to kill any torch in the room and snatch an open map.
    avoid: Cross while it breathes in, or stuff it with a blanket.
  - name: Firedamp pocket
    tone: plain
    never: [mine]
    needs: [natural]
    seen: A **puddle** fizzes. Flames grow tall near it and wear blue caps.
    text: A flame raised overhead lights the gas under the roof. All standing must <save dex> or take <damage 1d6>, and every light is blown out.
    avoid: Keep flames low, or lie flat and throw one up.
  - name: Stone needles
    tone: plain
    needs: [natural]
    seen: Thin **stalactites** hum along with any voice. Broken ones stand upright in the clay.
    text: A shout, a spell or a clash of weapons brings dozens down. All here must <save dex> or take <damage 1d6>.
    avoid: Whisper, hold shields overhead, or yell once from outside.
  - name: Sucking clay
    tone: plain
    needs: [natural]
    seen: A patch of smooth grey **mud** has tracks going in and none coming out.
    text: A walker sinks to the thighs. Hauling one out takes a turn and <check str>, and the boots stay behind.
    avoid: Lay down shields or a cloak, and crawl.
  - name: Scalding vent
    tone: plain
    needs: [natural]
    seen: A yellow-lipped **hole** gurgles in the floor. The beetles around it are cooked pink.
    text: It falls silent for one round in each turn, then spouts. All within ten feet must <save dex> or take <damage 1d6>.
    avoid: Pass while it is gurgling.
  - name: Ripe puffballs
    tone: plain
    needs: [natural]
    draw: [2 fungus scattered]
    seen: Brown **puffballs** as big as sheep lean towards the torchlight, their skins creaking.
    text: A flame within five feet bursts one. The spores choke all fires here, and everyone must <save con> or cough loudly for three turns.
    avoid: Hood the light, or drape them with a wet cloak.
  - name: Guano crust
    tone: plain
    needs: [natural]
    seen: A bank of old **droppings** steams faintly. The reek makes the eyes run.
    text: Climbing or digging in it raises a dust. <save con> or wake next morning with a fever that stops all healing for two days.
    avoid: Tie a wet cloth over the face.
  - name: Rocking boulder
    tone: plain
    needs: [natural]
    draw: [1 boulder centre]
    seen: A **boulder** nods on its point as people pass. One side has a worn handhold.
    text: Leaning or climbing on it rolls it over. <save dex> or take <damage 1d6> and be pinned until someone brings a lever.
    avoid: Chock it with stones, or push it over on purpose.
  - name: Siphon
    tone: plain
    never: [cave]
    needs: [natural]
    seen: The walls are wet to chest height. A **spout** in the <wall> has begun to gurgle.
    text: A turn after anyone enters, the cave floods to the chest for a round. <save str> or be rolled under, losing light and dry rations.
    avoid: Move on, or climb above the wet line.
  - name: Glass rock
    tone: plain
    needs: [natural]
    seen: The floor is black **glass**, broken into blades. Brown pawprints cross it, getting closer together.
    text: Crossing at more than a creep does <damage 1> and ruins boots. Any fall here does <damage 1d6>.
    avoid: Take a turn to sweep a path.
  - name: Clear pool
    tone: plain
    needs: [natural]
    draw: [1 pool scattered]
    seen: A dead moth hangs motionless in the mouth of a dry-looking **hollow**, level with the floor.
    text: The hollow is full of perfectly clear water, twelve feet deep. Whoever steps down goes under with their light, and if armoured must <save con> or take <damage 1d6>.
    avoid: Toss a pebble, and go round.
  - name: Acid strings
    tone: plain
    never: [cave]
    needs: [natural]
    seen: Pale **strings** of slime hang from the roof. A rope lies under them in short lengths.
    text: They drip acid on anyone who brushes through. A turn later one strap, bowstring or rope of theirs parts.
    avoid: Rinse at once, or clear a way with a stick.
  - name: Scree slope
    tone: plain
    needs: [natural]
    never: [small]
    draw: [1 rubble wall]
    seen: A tongue of **scree** ticks and trickles down the <drawn.wall>. A pick handle sticks out of its foot.
    text: Pulling the handle or climbing sets it running. <save dex> or be buried to the neck for a turn. The roar calls for an exploration roll.
    avoid: Rope the pick, and pull it from across the cave.
  - name: Glow-worm lines
    tone: wondrous
    needs: [natural]
    seen: Blue **threads** hang in thousands, beaded with glue. A bat dangles in them.
    text: Whoever walks through is covered in shining gum. Until scrubbed with oil they cannot hide, and missiles aimed at them have <attack +2>.
    avoid: Stoop, or burn a path with a torch.
