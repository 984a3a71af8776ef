specials:
  - name: Mangle room
    tone: wry
    needs: [built]
    draw: [1 machine centre]
    seen: A huge **mangle** has padded rollers. A flat cat, long dead, has been used as a bookmark in its instructions.
    text: Whatever is wound through comes out unhurt and thin as card, for three turns. A flat person slides under doors, carries nothing and takes double harm from fire and blades. Filling out in a tight place does <damage 2d6>.
  - name: Message tubes
    tone: wry
    needs: [built]
    draw: [1 machine wall]
    seen: Brass **tubes** cover the <drawn.wall>, sucking gently. A basket holds leather capsules with blank labels.
    text: A capsule labelled with any room of this dungeon, however described, drops from that room's ceiling a round later. It holds a pint. Five remain. Each arrives with a whistle and a slip saying where it came from.
  - name: Sun and moon
    tone: wondrous
    needs: [built]
    draw: [1 machine wall]
    seen: A tin **sun** and a tin moon hang at the ends of a beam. The moon is up. A crank is stiff with disuse.
    text: Cranking the sun up fills every room on this floor with sourceless daylight for three turns, and wakes all sleepers. The beam then swings back, and no flame on the floor will light for three turns more.
  - name: Door cabinet
    tone: wry
    needs: [built]
    draw: [1 machine wall]
    seen: A **cabinet** holds dozens of doll's-house doors. Now and then one opens and shuts by itself.
    text: Each is twin to a door on this floor, and moves with it. Holding one shut holds the real one; finding which takes a turn of trials. Anything that batters the real door breaks the finger, for <damage 1>.
  - name: Sharpening room
    tone: wondrous
    needs: [built]
    draw: [1 wheel centre]
    seen: A blue **grindstone** turns with no treadle. Knives ground down to needles lie round it, each having cut into the floor.
    text: A blade held to it will cut through any one thing, bars and stone included, with its next stroke, and then falls to dust. Until then it cannot be sheathed. The stone is worn enough for three more.
  - name: Fortune engine
    tone: wry
    needs: [built]
    draw: [1 machine wall]
    seen: A wax **grandmother** sits in a glass case, one hand on a pack of cards. The slot is marked <price 10>.
    text: She deals one card to each customer. Roll a d20 and note it; that will be their next save. For <price 50> she passes the card to anyone else whose name is whispered, and posts them a note saying who paid.
  - name: Sentry's chair
    tone: plain
    needs: [built]
    draw: [1 throne centre]
    seen: A stone **chair** faces the wall. Two eyeholes have been bored in front of it, an inch deep.
    text: A sitter who looks in sees any room of this dungeon that they have entered, as it is now. Each look takes a turn. Whatever is seen feels watched, and on a 1 in 6 looks back and sets out for this room.
  - name: Spinning room
    tone: wry
    needs: [built]
    draw: [1 wheel centre]
    seen: A **spinning wheel** stands among bobbins labelled SMOKE, GRAVY and LULLABY. Its spindle is brown at the tip.
    text: A turn's work spins anything into fifty feet of cord that keeps its nature. Flame cord glows and water cord cannot burn. It frays away at dawn. The spinner must <save dex> or be pricked and sleep for an hour.
  - name: Loom of the lost
    tone: wondrous
    needs: [built]
    draw: [1 loom centre]
    seen: A **loom** holds a grey cloth, woven with small figures walking. Loose hairs are wound on the shuttle.
    text: A turn spent weaving in someone's hair shows where that person is now, living or dead. Cutting the figure out brings them here for one round, to speak, and costs the weaver <damage 1d6>. There is warp for two more.
  - name: Pawn counter
    tone: wry
    needs: [built]
    draw: [1 machine wall]
    seen: Behind a grille, a brass **broker** waits with a pad of tickets. Jars behind it are marked LAUGH, LEFT HAND and SWIMMING.
    text: It lends <price 100> on any faculty, which goes into a jar. Redemption costs <price 120>. Unclaimed jars are for sale at that price, and work for whoever inhales. Smashing the grille takes the smasher's voice, into a new jar.
  - name: Weather glass
    tone: wry
    needs: [built]
    draw: [1 machine wall]
    seen: A man-high **barometer** has a handle on its needle, now at STALE. Other marks read FOG, RAIN, FROST and GALE.
    text: The chosen weather fills this whole floor for six turns, and the needle locks meanwhile. Fog hides, rain drowns torches, frost glazes the floors and gale slams every door. The tenants know which room to come to.
  - name: Copying press
    tone: wry
    needs: [built]
    draw: [1 machine centre]
    seen: A screw **press** has two beds. On one lies a boot; on the other, its mate, in pasted paper.
    text: It copies anything that fits in a hat, in paper that looks perfect until wetted or bent. The original comes out mirror-reversed, which spoils keys, writing and coin. There is pulp for four copies.
  - name: Speaking school
    tone: wry
    needs: [built]
    draw: [1 machine wall]
    seen: A copper **funnel** hangs over a stool. Its dial lists twelve languages, among them Goblin, Rat and Hinge.
    text: A turn under the funnel replaces the sitter's own tongue with the one dialled, until they next sleep. Hinges know who last passed and whether they were hurrying, and will keep quiet if asked nicely.
  - name: Winding room
    tone: wry
    needs: [built]
    draw: [1 machine wall]
    seen: A butterfly **key** as broad as a shield sticks from the <drawn.wall> on a padded rod, at the height of a spine.
    text: Whoever backs onto it can be wound by a friend, up to five twists. Each twist gives one round of acting twice, to be spent within the day. Afterwards they stand stock still for as many turns.
  - name: Mourner's veil
    tone: grim
    needs: [built]
    draw: [1 statue wall]
    seen: A stone woman holds out a real black **veil**. Her own eyes have been chiselled away.
    text: Through it, the wearer sees everyone who has died in a room, standing where they fell and pointing at the cause. It serves for three rooms. Each time, the wearer must <save wis> or the dead follow, and a night's sleep is lost.
  - name: Armourer's dummy
    tone: wry
    needs: [built]
    draw: [1 statue centre]
    seen: A wooden **fencer** stands on guard in a chalk ring. A second practice sword lies at the edge.
    text: It fights any one person who takes up the sword, hitting on 1-3 on a d6 for <damage 1>. Landing three hits first teaches a trick worth <attack +2> for one fight. Helped or cheated, it unscrews the button from its point.
  - name: Bottling plant
    tone: wry
    needs: [built]
    draw: [1 machine wall]
    seen: A leather **mask** is piped to a corking machine. Empty bottles in the crate are labelled RAGE, GRIEF and THE GIGGLES.
    text: It draws off whatever the wearer feels most, into a bottle. Anyone splashed must <save int> or feel it for a turn. The donor cannot feel it again for a week. Three clean bottles remain.
  - name: Hour engine
    tone: wondrous
    needs: [built, large]
    draw: [1 machine centre]
    seen: Brass **planets** creep round a lamp on long arms. The little moon has a handle, worn bright.
    text: Pushing the moon round makes it another hour, within this dungeon only. Night things sleep, or wake, and spells that last until dawn end. Each push burns every lit torch to its stub and ages everyone by a day.
  - name: Balloon room
    tone: wry
    needs: [built]
    draw: [1 machine wall]
    seen: A **pump** has a hose and a mouthpiece. A skeleton in a very loose shirt lies on the ceiling.
    text: Three strokes make a person weightless, and five lift a second as well. It lasts until they speak, which lets them down in one round, loudly. Ten strokes are permanent.
  - name: Chute of lost things
    tone: wry
    needs: [built]
    draw: [1 chest wall]
    seen: A **bin** under a chute holds ninety odd gloves. A speaking tube is marked DESCRIBE THE ARTICLE.
    text: Anything the speaker once owned and has lost slides down the chute, if it weighs less than a dog. Once each. Something else of theirs, of like worth, is found to be missing that night.
  - name: Knife thrower
    tone: wry
    needs: [built]
    never: [small]
    draw: [1 machine wall]
    seen: An iron **arm** holds a fan of knives. Opposite is a board with a human outline, and a purse on a spring.
    text: Whoever stands in the outline gets six knives around them, and must <save int> or flinch into one for <damage 1d6>. Keeping still wins <coins 30>, three times in all. A blindfolded person never flinches.
  - name: Toll arch
    tone: grim
    needs: [built]
    draw: [1 archway centre]
    seen: A free-standing **arch** has a wheel in one post, numbered one to twenty. Half a rat lies on the sill.
    text: Stepping through lands the traveller in the room of that number, or back here if there is none. It keeps whatever is last through, be it a scabbard, a pack or a heel. A trailed rope is taken instead.
  - name: Quality mill
    tone: wry
    never: [wizard]
    needs: [built]
    draw: [1 machine centre]
    seen: A hand **mill** has a hopper and four drawers, marked SHAPE, WEIGHT, COLOUR and VIRTUE.
    text: Any object ground up leaves four powders. Each lends that quality to another thing for a day, so a feather's weight may go on an anvil, or a key's virtue on a carrot. Grinding is loud enough for an exploration roll.
  - name: Pea drum
    tone: wry
    needs: [built]
    draw: [1 table centre]
    seen: Dried peas lie on a **drumhead** six feet wide, hopping in small groups. One group holds still when the party does.
    text: Each pea is a walking creature on this floor, in its true direction. There are no walls marked. Flicking a pea knocks its creature flat, once, and that creature learns exactly where the drum is.
  - name: Oath anvil
    tone: wondrous
    needs: [built]
    draw: [1 anvil centre]
    seen: Two hand-shaped hollows are worn in an **anvil**. Half an iron ring lies in each, and there are more below.
    text: Two who lay hands here and swear friendship each find a ring closed on the wrist. Thereafter either may take a wound meant for the other, at any distance. If one dies, the other takes <damage 2d6>. No file marks the rings.
  - name: Star well
    tone: wondrous
    needs: [built]
    draw: [1 well centre]
    seen: A **well** is full of night sky, with stars a long way down. A silver dipper hangs on a chain.
    text: Each dip brings up a star as big as a pea, which lights like a candle for a week. Thrown, it bursts for <damage 2d6>. After the third, the dark between the stars climbs the chain, and puts out the dipper's sight for a day.
