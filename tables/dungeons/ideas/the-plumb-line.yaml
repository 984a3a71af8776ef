ideas:
  - name: The plumb line
    tone: wondrous
    where: [mine, fort, forge, wizard]
    names: [Upfall, the Six Floors, Plummet]
    text: <founder> of <age> cut this place loose from the pull of the earth. In each room, down is wherever the plumb line points.
    rule: Every room has a brass plumb bob on a long line, and hooks on every side. Hang the bob on a wall or the roof, and a round later that is down. Anyone not holding on falls, for <damage 1d6>. After a turn the bob slips off, and the floor is down again.
    tenants: [construct, flier, bandit]
    unless: [swimmer]
    folk:
      - Crossing the roof in single file, with their hair hanging upwards
      - Sliding a crate along the wall towards <there>
      - Asleep on the floor, each tied to a hook by the waist
      - Holding the plumb bob an inch from a hook, and watching the way in
    beasts:
      - At rest on the roof, where the plumb bob has snagged
      - Batting at the plumb bob, while the dust slides to and fro
      - Keeping to the angle of wall and floor, bruised from many falls
    traces:
      - A path has been worn across the roof, by bare feet.
      - The soot from an old torch runs sideways along the wall.
      - Cut under a hook, CALL OUT, TAKE HOLD, THEN HANG THE BRASS.
    clue: Cut round a hook, NEVER CUT THE BLUE STONE. LET IT FALL UP INTO ITS BOX.
    prize: the first plumb bob of star sapphire
    goal:
      name: The first weight
      draw: [1 orb centre]
      seen: A blue **jewel** hangs from the roof on a hair, with an open casket fixed above it. The floor beneath has sagged into a bowl.
      text: Make the roof down, and the jewel (<prize.worth>) drops into its casket, where it weighs an ounce. If it is cut loose instead, everything in the room falls towards it, and its holder takes <damage 2d6>.
    pieces:
      ruins:
        - id: fell-upward
          text: One noon they tried it out of doors, and the whole household fell into the sky.
          traces: ["A child's harness is still tied to a hook, by a mother's careful knot.", "Scratched here, THEY ARE STILL UP THERE. ON CLEAR DAYS I COUNT THEM."]
      entrances:
        - {id: level-fall, opening: tunnel, text: "A stream leaves its bed, runs up the rock, and flows in along the roof of a tunnel. There are trout in it."}
      dungeon-hooks:
        - {id: mason, text: "A mason's new tower leans, and three hundred live beneath it. She needs one brass bob from here, and someone to hang it."}
      tenancies:
        - name: The roof-dwellers
          kind: band
          who: <tenants.who> (<tenants.room>) have lived on the roof so long that the earth has let go of them. Out of doors they would fall into the sky.
          want: To walk under the sun again. Until then, that nobody unties their plumb bob.
          seat: Their leader, <tenants.leader>, greets visitors from overhead, and lowers a rope to those who lay down their bows. For the sandals in <token>, they will guide the party anywhere here.
          lair:
            name: The camp overhead
            draw: [1 tent centre]
            seen: A **tent** is pitched on the roof, beside a fire that burns point downwards. The plumb bob is lashed up there with wire.
            text: Whoever walks in falls up, for <damage 1d6>, unless they use the rope by the way in.
            hides: In a pit dug in the roof, under a flat stone
          token:
            seen: A pair of clay **sandals** stands on the floor. They are still packed with field soil, and grass grows from them.
            text: Their wearer's down is always the earth's, whatever the bob says. A day in them cures a roof-dweller for good.
          traces: [Someone has drawn the sun on the floor where it can be seen from the roof., Fresh crumbs lie on the ceiling.]
          says: There are folk in <dungeon>, <here.way>, who hang from the roof like bats.
          fact: Nearly true. <tenants.who> stand on it, and long to come down.
        - name: The keeper of the level
          kind: master
          who: <other.a> (<other.room>) is tying all the lines into one, to turn the whole hill over. <tenants.who> (<tenants.room>) do the knotting.
          want: It wants to fall to the stars, and to take its house along. They have only now understood that they are going too.
          rule: On each encounter roll of 1 it hauls on its lines. Every bob twitches, and a round later the north wall is down everywhere, for a turn.
          seat: Their leader, <tenants.leader>, has been tying slip knots in secret, and needs the shears in <token> before the work is inspected.
          other: It sits tied in place, and can change this room's down once a round. It will trade a safe passage for a true account of the night sky.
          lair:
            name: The gathering of lines
            draw: [1 throne centre]
            seen: Hundreds of taut **cords** come in through the walls and meet at one chair. The stars are painted on the floor.
            text: Each cord is tagged with a room. A tug tips that room on its side for a round.
            hides: In a net, corded to all six sides of the room so that it cannot fall
          token:
            seen: A pair of brass **shears** lies flat against the wall, at head height, with nothing holding it.
            text: Nothing else cuts a plumb line. A room whose line is cut has no down at all, and everything in it drifts.
          traces: [A new cord has been spliced to the plumb line and led away through a crack., The same star is chalked on all four walls.]
          says: The hill over <dungeon>, <here.way>, is a yard higher than it was.
          fact: True. <other.who> means to drop it into the sky.
      rooms:
        - name: Dining room for six sides
          draw: [1 table centre]
          seen: A **table** is bolted to the floor, another to each wall, and one to the roof. All are laid for supper.
          text: The dishes are pegged down. The roof's table has the only silver, six spoons (<coins 30>), in reach once the roof is down.
          hides: In the tureen on the roof
          folk: Eating at the table with a belt round the bench
          beast: Licking a stain that runs up the wall
        - name: The wandering pond
          draw: [1 pool centre]
          seen: A **pond** lies in the floor, with lilies. Dry basins of the same shape are cut in the walls and the roof.
          text: When down changes, the water drops into another basin, and breaks everyone's fall. That bares <coins 25>, stuck in the pond's mud.
          hides: On the pond's bed, strapped to a ring
          folk: Waiting under the roof basin with a fish basket
          beast: Crouched in a dry basin
        - name: The knotted tree
          draw: [1 tree centre]
          seen: A pear **tree** has grown up, sideways, down and up again, through a hundred changes of mind. The plumb line hangs among its branches.
          text: It touches every side, so nobody holding it can fall. Its five pears each make the eater fall like a leaf for an hour.
          hides: Inside the tightest knot of the trunk
          folk: Climbing head first after a pear
          beast: Wound into a bend of the trunk
        - name: The hammer
          draw: [1 boulder centre]
          seen: An iron **ball** as high as a hip rests in a dent. There are dents like it in every wall, and in the roof.
          text: When down changes, it falls too, doing <damage 3d6> to anyone in its way. The corners have no dents, and are safe.
          hides: In the dent, under the ball
          folk: Setting nuts in a dent in the wall
          beast: Pressed into a corner
        - name: The sideways well
          draw: [1 well wall]
          seen: A **well** is sunk straight into the <wall>, with a windlass. Its bucket lies on the floor at the end of the rope.
          text: With that wall down, the bucket drops sixty feet and brings up water that heals 1d4 <term hp>, once for each drinker.
          hides: Thirty feet along the well, on a spike
          folk: Crawling into the well with a cup
          beast: Lying in the well's mouth
        - name: The prentices' room
          draw: [1 bed wall]
          seen: Straw **mattresses** are nailed over the floor, walls and roof. Small handprints cover all six. The plumb bob has a wooden handle.
          text: Falls here do no harm. A turn of tumbling teaches the knack, and halves the damage of any fall in this place.
          hides: Inside the highest mattress
          folk: Practising a somersault
          beast: Burrowed into the wall's straw
        - name: The glass that never empties
          draw: [1 hourglass centre]
          seen: An **hourglass** taller than a man is fixed to the floor. Its sand is running upwards, towards a tiny plumb bob on its lid.
          text: The little bob unscrews. Whoever holds it can point it any way, and that is their own down for a turn. It works once.
          hides: Buried in the upper sand
          folk: Timing an egg
          beast: Watching the sand rise
        - name: The landing place
          draw: [1 rubble scattered]
          seen: Broken **furniture** is heaped along the foot of every wall. A dead man in armour hangs from the roof by one gauntlet.
          text: Any change of down brings the heap with it, for an extra <damage 1d6>. His hooked gauntlet holds its wearer to any stone.
          hides: Inside the dead man's breastplate
          folk: Lashing the wreckage into bundles
          beast: Denned under a broken settle
      specials:
        - name: The still point
          draw: [1 circle centre, 1 orb on]
          seen: Six plumb lines strain inwards from six sides. Where they almost meet hangs a **globe** of water, with a fish in it.
          text: Nothing between the bobs has any weight. Whatever is left there for a turn stays weightless for a day, be it a chest or a person. Out of doors it rises, a yard a round, unless tethered.
        - name: The bob-maker's mould
          draw: [1 forge wall]
          seen: A **mould** for a plumb bob sits by a crucible that is still hot. Drips of brass have fallen from it in every direction.
          text: A pound of metal and a drop of blood cast a bob for that person alone. Their down is wherever they point it, anywhere in the world. It serves three times. If someone else gets hold of it, it obeys them.
      traps:
        - name: The swinging bob
          seen: The plumb **bob** is drawn aside by a thread across the way in. Two facing walls are stained.
          text: Break the thread and it swings. Down goes from wall to wall for three rounds. Each round, <save dex> or take <damage 1d4>.
          avoid: Step over the thread, or catch the bob.
        - name: The shaft overhead
          seen: A **shaft** opens in the roof. The plumb line runs up beside it, taut, with dust streaming after.
          text: The floor is down only at the room's edges. Whoever crosses the middle falls up the shaft, for <damage 1d6>, and back a turn later.
          avoid: Keep to the walls, or jerk the bob off its hook.
      dressing:
        - A brass plumb bob turns slowly on its line, and the dust turns with it.
        - A drip crosses the room sideways, and splashes on the far wall.
        - Steps are cut in the roof, worn hollow in the middle.
        - A candle has been burnt here, and its wax has run three different ways.
      dungeon-treasures:
        - a silver cup that keeps its wine whichever way it is held (<coins 140>)
        - a gold chain that hangs towards the pole star (<coins 210>)
