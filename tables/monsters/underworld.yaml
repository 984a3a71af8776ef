# Those who hold, rule, stalk or haunt the places under the ground.
monsters:
  - name: knocker
    tone: plain
    plural: knockers
    kind: fey
    tags: [talks, burrower, homebound]
    hd: 1
    ac: 6 [13]
    morale: 7
    number: 1d6
    lair: 2d6
    where: [high, underground]
    look: A wizened tin miner two feet high, grey with rock dust.
    special: >-
      Three knocks on rock bring down stones on a spot within thirty feet. Anyone there must <save dex> or take
      <damage 1d6>. It always gives the first two as a warning.
    want: The crust of every meal, left without being asked for.
    doing:
      - Listening, with one ear to the rock
      - Sharing out a crust
      - Propping up something that looks perfectly safe
    clues:
      - A pit prop six inches long
      - A crust on a ledge, with tiny bites out of it
    fresh-clues:
      - Two knocks, and a pause
      - A thread of dust falls on your shoulder
    sounds:
      - tapping from inside the wall
      - tiny picks, keeping time
    alarm: Go into the walls and knock over the intruders' heads.
    den:
      name: Grudge Mine
      cast: {owner: person, home: settlement}
      seen: >-
        A mine stands idle, with its entrance bricked up from within. <them> sit on the spoil heap, beside seven
        miners' hats.
      truth: >-
        They knocked a warning for an hour before the roof fell, but <owner> of <home> kept the shift at work, and
        then blamed them for the seven deaths. They will let nobody in until the truth is told at the pit head.
        <owner.first> is hiring men to smoke them out.
      secret: One miner is alive behind the bricks, legless, and fed by the <them.many>. He heard the order given, and they are hiding him from the owner.
      signs:
        - A boulder has been split, and a very small wedge left in it.
        - A miner's hat has been laid on a small cairn, with a crust of bread.
        - A row of mouse-sized spoil heaps follows a vein across the ground.
      says: The little men brought the roof down on seven of ours, in the mine <here.way>. So the owner says.
      fact: False. They gave warning, and the owner ignored it.

  - name: redcap
    tone: wry
    plural: redcaps
    kind: fey
    tags: [talks, man-eater, raider]
    hd: 3
    ac: 5 [14]
    morale: 9
    number: 1d3
    lair: 1d4+2
    where: [heath, hills, pinewood, underground]
    climates: [temperate, cold]
    look: A stringy old man in iron boots, with a cap that drips.
    special: Nobody can outrun it. It dies if its cap dries, and will leave any fight to chase a stolen one.
    want: A pint of blood. It need not be all from one person.
    doing:
      - Wringing out a cap and looking worried
      - Hammering a nail back into an iron boot
      - Squeezing a rat, without much hope
    clues:
      - A line of red drips, evenly spaced
      - A boot print stamped into solid stone
    fresh-clues:
      - Iron footsteps, far too quick
      - A smell like a butcher's bucket
    sounds:
      - clanging feet
      - a slow drip, and a cackle
    alarm: Run round by the long way and be waiting at the exit.
    den:
      name: Dipping Tower
      cast: {leech: person, home: settlement}
      seen: A stump of a border tower has red washing on the line. <them> sit under it, feeling the hems.
      truth: >-
        They have spared <home> for six years, since its barber, <leech>, began selling them the leavings from
        bleeding patients. Now everyone is healthy and the deliveries are short. They give it a week. <leech.first>
        offers <coins 90> for six pints by then, or for an end to them.
      signs:
        - A flat stone is dyed red in overlapping circles, each the size of a hat.
        - An iron boot has been worn right through and thrown away.
        - A stoppered jar, rusty inside, is labelled RETURN WHEN EMPTY.
      says: Our barber sends jam to some old gentlemen <here.way>, every week. Jars and jars.
      fact: False. It is blood.
    other-dens:
      - name: the Seconds' Ground
        tone: plain
        cast: {duellist: resident}
        seen: >-
          Twenty paces of ground are raked smooth and stained brown. At the edge sit <them>, with a pair of swords on
          a cloth.
        truth: >-
          The redcaps forge insulting letters, lend swords to those who come to duel, and dip their caps in the loser.
          <duellist> of <duellist.home> has agreed to fight an old friend here. Comparing the two friends' letters
          would reconcile them. The redcaps then take their blood from whoever interfered.
        signs:
          - A torn letter calls someone a coward, in brown ink that smells of iron.
          - Two sets of footprints go out together. One comes back, staggering.
          - A dropped glove lies in the print of an iron boot.
        says: Five duels have been fought <here.way> this year, and all between friends.
      - name: the Red Seep
        tone: plain
        cast: {town: settlement}
        seen: >-
          Blood-warm red water drips from an overhang. Beneath it <them> sit with their eyes shut, letting it fall on
          their caps.
        truth: >-
          The seep serves the redcaps as blood, and while it ran full they killed nobody. An iron mine worked from
          <town> has drained it by half, so they take a traveller a month. Blocking the mine's drain takes a day, ends
          the killings, and puts thirty miners out of work.
        signs:
          - A new drain runs red, and flies crowd along it.
          - Iron boot prints, old and mossed, are crossed by fresh ones.
          - A dead traveller lies hung by the heels from a rock, with purse untouched.
        says: The old men <here.way> never hurt a soul in my father's day. Now look at them.
      - name: Lodestone Step
        tone: plain
        cast: {captive: person he}
        seen: >-
          Nails and knives cling to a black slab. There are <them> here, and one is stuck to the slab by its iron
          boots.
        truth: >-
          The stuck redcap cannot leave its boots, so blood must be fetched to its cap. <captive> lies bound nearby,
          bled daily, and is close to death. Levering the redcap off takes <check str> and a wooden pole. Its kin will
          trade the man for that. It will then hunt again.
        signs:
          - Every needle and buckle in the party tugs slightly the same way.
          - Iron boot prints go to and fro, beside a line of red splashes.
          - A crowbar has been dragged along the ground, with no footprints beside it.
        says: There's a stone <here.way> that grabs iron, and something is screaming on top of it.
    variants:
      - tone: plain
        want: Fresh blood for its cap, before the last has dried.
        doing:
          - Feeling the hem of a cap for damp
          - Hammering a nail back into an iron boot
          - Kneeling by a carcass, with head bare
        sounds:
          - clanging feet
          - a slow drip
        den:
          name: Dipping Tower
          cast: {leech: person, home: settlement}
          seen: >-
            A stump of a border tower is stained red below every window. <them> sit on the wall, feeling their caps.
          truth: >-
            They have spared <home> for six years, since its barber, <leech>, began bringing them the blood let from
            the sick. It takes more each year, and the barber now bleeds people who are well. Two have died. Penned
            under a roof with a good fire, the <them.many> would die in an hour, as their caps dried.
          signs:
            - A flat stone is dyed red in overlapping circles, each the size of a hat.
            - An iron boot has been worn right through and thrown away.
            - A stoppered jar lies by the way, crusted brown inside.
          says: >-
            A barrow goes <here.way> every week, full of jars, and comes back empty. Ask the barber why we're all so
            pale.

  - name: mouldwarp
    tone: wry
    plural: mouldwarps
    kind: humanoid
    tags: [talks, burrower]
    hd: 2
    ac: 6 [13]
    morale: 7
    number: 1d4
    lair: 2d4
    where: [farmland, grassland, woods, underground]
    look: A stout, blind gentleman in black velvet, with hands like pink shovels.
    special: >-
      Digs away the footing in place of attacking. The target must <save dex> or sink to the waist. Darkness is
      nothing to it, but a shout stuns it for a round.
    want: To have the sky described, by someone who will not exaggerate.
    doing:
      - Plaiting live worms for the larder
      - Brushing velvet in both directions
      - Reading a knotted cord by nose
    clues:
      - A heap of fine earth as tall as a door
      - A bundle of worms, tied with a bow
    fresh-clues:
      - The ground gives slightly, like a mattress
      - A wet, star-shaped nose withdraws into a hole
    sounds:
      - earth being patted
      - apologetic snuffling
    alarm: Undermine the approach and wait beneath it.
    den:
      name: the Velvet Embassy
      cast: {town: settlement}
      seen: >-
        Nine mounds of fine earth stand in a crescent, each with a door knocker. <them> receive callers after
        dark.
      truth: >-
        They bought the underside of <town> from a passing swindler, and hold a handsome deed. They are still sharpening their
        spades, but the work will drop half the houses thirty feet. They cannot read ink and are too proud to ask. They will give it up
        for their <coins 300> back, or for a site with better worms.
      secret: The seal on the deed can be read by touch, and is the real one. The swindler borrowed it from <town.ruler>, and still lodges at <town.inn> with most of the money.
      signs:
        - A ridge of lifted turf runs dead straight, turning square at a stone.
        - A surveyor's peg has been driven in from below.
        - A mole trap has been crushed flat and left with a note of protest.
      says: >-
        There's a very polite voice in my cellar asking when we'll be out. It says to write to the embassy,
        <here.way>.
    variants:
      - tone: plain
        look: A stout, blind digger in a coat of its own black fur, with hands like shovels.
        want: To have the sky described. Its people are not agreed that there is one.
        doing:
          - Storing live worms in a clay pot
          - Feeling the ground for footsteps
          - Reading a knotted cord by nose
        clues:
          - A heap of fine earth as tall as a door
          - A knotted cord, greasy with handling
        fresh-clues:
          - The ground gives slightly underfoot
          - A wet, star-shaped nose withdraws into a hole
        sounds:
          - earth being patted
          - soft snuffling
        den:
          name: the Nine Mounds
          cast: {town: settlement}
          seen: >-
            Nine mounds of fine earth stand in a crescent, each with a low door. <them> come up after dark, and sit
            with their faces to the wind.
          truth: >-
            A new well at <town> broke into their nursery and drowned it. They do not know that anyone lives up there,
            and are cutting away the rock under the town to drain the water, which will drop half the houses thirty
            feet. They would stop if the well were sealed, or if one of them were led through the streets and allowed
            to feel a child's face.
          secret: The well diggers heard crying as they broke through, and were told by <town.ruler> to say nothing.
          signs:
            - A ridge of lifted turf runs dead straight, turning square at a stone.
            - A spring has sunk into a round hole, with claw marks at the lip.
            - Nine tiny mounds lie in a row, each with a knotted cord on it.
          says: The diggers <here.way> have declared war on us. You can hear them sapping the walls.
          fact: Half true. They are digging, but do not know that anyone lives above.

  - name: wererat
    tone: wry
    plural: wererats
    kind: monster
    tags: [talks, thief, nocturnal]
    hd: 3
    ac: 6 [13]
    morale: 7
    number: 1d3
    lair: 2d4
    where: [farmland, marsh, underground]
    look: A damp, smiling person with a long nose and a rope belt that twitches.
    special: >-
      When hit by anything but silver, it may collapse into thirty rats, and re-form three rounds later wherever most
      of them got to.
    want: The other three rats. It has not been able to remember its childhood since they were caught.
    doing:
      - Counting up, and getting twenty-nine
      - Eating a candle like a stick of rock
      - Pouring into an empty suit of clothes
    clues:
      - A full set of clothes, with a hole gnawed in the seat
      - Boot prints that break up into tiny feet
    fresh-clues:
      - A rat looks at you and makes a note
      - A whisper made of many small squeaks
    sounds:
      - scurrying that turns into footsteps
      - cards dealt with very small hands
    alarm: Scatter through the drains and re-form behind the intruders.
    den:
      name: the Granary Club
      cast: {catcher: person, home: settlement}
      seen: A rotting granary on stone legs has curtains at the windows. <them> play cards inside.
      truth: >-
        <catcher> of <home> has six rats in a cage, which between them are their chief's right hand and
        knowledge of where the loot is. They offer a third of it for the cage. The catcher knows exactly what
        they are, and will drown one for each further burglary.
      signs:
        - A rat trap has been dismantled and the screws laid in a row.
        - A glove lies in the open, with a nest in each finger.
        - Dozens of tiny tracks run together and go on as one pair of shoes.
      says: I shook hands with a fellow from <here.way>, and his hand ran up my sleeve.
    variants:
      - tone: plain
        look: A thin, damp person whose clothes move when the body is still.
        want: Its three missing rats. It has not remembered its childhood since they were caught.
        doing:
          - Feeling itself over for gaps
          - Gnawing a candle
          - Pouring into an empty suit of clothes
        clues:
          - A full set of clothes, still buttoned, lying empty
          - Boot prints that break up into tiny feet
        fresh-clues:
          - Three rats watch you, and blink together
          - A whisper made of many small squeaks
        sounds:
          - scurrying that turns into footsteps
          - teeth at work on wood
        den:
          name: the Old Granary
          cast: {catcher: person, home: settlement}
          seen: A rotting granary stands on stone legs. <them> sit inside, and one has an empty sleeve.
          truth: >-
            Each of them is a swarm of rats in human shape. <catcher> of <home> has caged six rats that were their
            chief's right hand and her memory of her daughter. The catcher makes them steal, and drowns one when they
            fail. They know every drain and cellar in that place, and will be guides for life to whoever brings the
            cage.
          signs:
            - A rat trap has been opened with a key.
            - A glove lies in the open, with a nest in each finger.
            - Dozens of tiny tracks run together and go on as one pair of shoes.
          says: The thieves <here.way> can get in anywhere. Our rat catcher's the only one who stands up to them.
          fact: False. The catcher is their master.

  - name: gargoyle
    tone: wry
    plural: gargoyles
    kind: construct
    tags: [talks, flier]
    hd: 4
    ac: 3 [16]
    morale: 10
    number: 1d2
    lair: 1d4+1
    where: [mountains, badlands, underground]
    look: A crouching stone grotesque with a lead pipe down its throat.
    special: >-
      Spouts a cistern's worth of old rainwater, once a fight. All in a twenty-foot line lose their flames and
      must <save str> or be knocked down.
    want: A roof to belong to, and its throat cleared of dead pigeon.
    doing:
      - Pulling a face and holding it
      - Gargling
      - Criticising the drainage
    clues:
      - A streak of green slime below a bare ledge
      - Four claw holes, drilled into stone by long sitting
    fresh-clues:
      - A drip on the neck, from a dry place
      - One carving too many
    sounds:
      - a gurgle like a blocked gutter
      - stone wings grating open
    alarm: Line the ledges over the way in, and fill up.
    den:
      name: the Unbuilt Minster
      cast: {town: settlement}
      seen: The outline of a great church is pegged out, and one buttress built. <them> all sit on it.
      truth: >-
        They were carved first, and then the money ran out. They have been stealing the rest from <town> by
        night, a stone at a time, and have just begun on the house of <town.ruler>. They would move at once to
        any roof that asked them nicely, and guard it for ever.
      signs:
        - A carved window sill lies where it was dropped, half buried by the fall.
        - A rock has a green stain down it, below a well-worn perch.
        - A weathercock is stuck in the ground, head first.
      says: My chimney went <here.way> the other night. I heard it grunting.
    variants:
      - tone: plain
        want: A roof to keep. Its own has fallen.
        doing:
          - Crouching, with rain marks down both cheeks
          - Letting a thread of water run
          - Fitting two broken stones together
        fresh-clues:
          - A drip on the neck, from a dry place
          - One carving among the rest is wet
        sounds:
          - water gurgling in lead
          - stone wings grating open
        alarm: Line the ledges over the way in, and wait to spout.
        den:
          name: the Unbuilt Minster
          cast: {town: settlement}
          seen: The outline of a great church is pegged out, and one buttress built. <them> all sit on it.
          truth: >-
            They were carved first, and then the masons died of plague. They have been building the rest themselves,
            by night, with stones pulled from <town>, and a house there has fallen on its sleepers. They cannot read
            the plan. They would stop if a mason came to direct them, or if anyone invited them to guard a finished
            roof.
          signs:
            - A carved window sill lies where it was dropped, half buried by the fall.
            - A rock has a green stain down it, below a well-worn perch.
            - A weathercock is stuck in the ground, head first.
          says: The carvings from the unfinished church <here.way> come by night and take the stones out of our walls.

  - name: bailiff devil
    tone: wry
    plural: bailiff devils
    kind: fiend
    tags: [talks]
    hd: 5
    ac: 3 [16]
    morale: 9
    number: 1d2
    lair: 1d3+1
    where: [underground]
    look: A stout, scorched official with small horns, a long form and a pot of red wax.
    special: >-
      On a hit it seals one item instead of wounding, unless the owner can <save wis>. Nobody can lift a sealed thing
      until that devil is dead or paid <price 50>.
    want: A signature, just here, to say that it called.
    doing:
      - Making an inventory of a corpse
      - Warming wax on a fingertip
      - Serving a writ on a locked box
    clues:
      - A spoon with a red seal on it, which cannot be picked up
      - A scorched card that says WE CALLED WHILE YOU WERE ALIVE
    fresh-clues:
      - Three official knocks
      - A smell of sulphur and wet ink
    sounds:
      - a list being read in a bored voice
      - the thump of a stamp
    alarm: Seal the doors, and take the names of all present.
    variants:
      - tone: grim
        look: A scorched, heavy figure with a seal ring sunk into one finger, and wax running from under its nails.
        want: What was promised. Somebody's grandfather pledged everything that his line would ever hold.
        doing:
          - Sealing the eyes of a corpse
          - Warming wax on a fingertip
          - Waiting beside someone who is not quite dead
        clues:
          - A loaf with a red seal on it, and a starved man beside it
          - A red thumbprint on a door that will not open
        fresh-clues:
          - Three slow knocks
          - A smell of sulphur and hot wax
        sounds:
          - a list of names, read without pause
          - wax hissing on skin
        alarm: Seal the doors, and then the wells.
      - tone: wondrous
        look: A tall, horned figure of cooling lava, with a seal that was cut before the mountains rose.
        want: To mark all that was taken out of the earth, against the day when the earth will want it back.
        doing:
          - Setting a seal on a vein of ore
          - Warming wax on a fingertip
          - Listening to a blade, to learn which mountain it came from
        clues:
          - A gold ring with a red seal on it, which cannot be lifted
          - A sword, sinking into the floor by a hair's breadth a year
        fresh-clues:
          - All your iron grows heavier
          - A smell of sulphur and hot wax
        sounds:
          - the names of mines, recited slowly
          - one deep stamp, felt through the floor
        alarm: Seal the doors, and wait for the intruders to lay down their metal.

  - name: slough
    tone: wry
    plural: sloughs
    kind: monster
    tags: [talks]
    hd: 5
    ac: 7 [12]
    morale: 8
    number: 1d2
    lair: 1d3+1
    where: [underground]
    look: The cast skin of a giant, walking about by itself and trying to keep its shape.
    special: >-
      On a hit it pulls itself over the target, who must <save str> or be worn, and shares all damage done to
      it. Blunt weapons do it no harm.
    want: Stuffing. Straw would do, but it has heard good things about people.
    doing:
      - Packing one leg with rags
      - Sliding under something, flat
      - Inflating, with a long gasp
    clues:
      - A translucent fingertip as big as a cup
      - A trail of dropped straw
    fresh-clues:
      - A crackle like a huge paper bag
      - A face, lying flat, turns to follow you
    sounds:
      - a whisper with no lungs behind it
      - parchment dragged over stone
    alarm: Lie down as rugs and hangings, and wait.
    variants:
      - tone: grim
        look: The cast skin of a giant, walking by itself, and sagging at every step.
        want: Something inside it. It remembers being full.
        doing:
          - Packing one leg with rags and bones
          - Sliding under something, flat
          - Drawing in air, with a long gasp
        clues:
          - A translucent fingertip as big as a cup
          - A man's body, pressed into the shape of a huge foot
        fresh-clues:
          - A dry crackle, from floor to roof
          - A face, lying flat, turns to follow you
        alarm: Lie flat along the floor and walls, and wait.

  - name: minotaur
    tone: wry
    plural: minotaurs
    kind: monster
    tags: [talks, man-eater, hunter, homebound]
    hd: 6
    ac: 5 [14]
    morale: 11
    number: 1
    lair: 1d2+1
    damage: 2d4
    where: [hills, badlands, underground]
    look: A bull's head on a wrestler's body, with bits of string wound round both horns.
    special: >-
      Anyone it tosses must <save int> or lose all sense of direction, and flee the wrong way. It is never lost
      underground, and is terrified of open sky.
    want: To be led somewhere with no corners, slowly, by the hand.
    doing:
      - Winding up somebody's guide string
      - Rubbing out a chalk arrow and drawing another
      - Turning left for no reason
    clues:
      - A ball of twine with the end chewed
      - Two gouges, a yard apart and eight feet up
    fresh-clues:
      - A snort, from the direction you came
      - A smell of byre and old blood
    sounds:
      - a hoof scraping
      - horns knocking along a wall
    alarm: Circle behind the intruders and alter their marks.
    den:
      name: the Fallen Maze
      cast: {town: settlement}
      seen: Miles of winding wall have fallen to a foot high. <them> huddle under the last ten feet of roof, among old garlands.
      truth: >-
        They were fed on tribute until the roof fell, and dare cross the open only on starless nights, when they take
        sleepers from <town>. They would follow anyone who led them, blindfold, to a deep cave, and leave the hoard. A
        glimpse of sky on the way sends them mad.
      secret: A grey-haired woman lives with them, the last of the tribute. She raised them from calves, and they stop when she speaks.
      signs:
        - The end of a red thread is tied to a stake, and runs off out of sight.
        - A trench has been gouged with horns, just deep enough to hide a huge head in.
        - A bronze sword, bent double, has a horn tip stuck in the hilt.
      says: >-
        The bull-men from <here.way> only come when it's pitch dark. We pray for stars.
    variants:
      - tone: plain
        look: A bull's head on a wrestler's body, with the threads of many seekers wound round its horns.
        want: To be led out, slowly, by the hand, by someone who is not afraid.
        doing:
          - Winding up a dead man's guide thread
          - Rubbing out a chalk arrow and drawing another
          - Walking the turns of a maze that is not there
        den:
          name: the Fallen Maze
          cast: {town: settlement}
          seen: >-
            Miles of winding wall have fallen to a foot high. <them> huddle under the last ten feet of roof, among old
            garlands.
          truth: >-
            They were fed on tribute until the roof fell, and dare cross the open only on starless nights, when they
            take sleepers from <town>. They would follow anyone who led them, blindfold, to a deep cave, and leave the
            hoard. A glimpse of sky on the way sends them mad.
          secret: >-
            A grey-haired woman lives with them, the last of the tribute. She raised them from calves, and they stop
            when she speaks.
          signs:
            - The end of a red thread is tied to a stake, and runs off out of sight.
            - A trench has been gouged with horns, just deep enough to hide a huge head in.
            - A bronze sword, bent double, has a horn tip stuck in the hilt.
          says: The bull-men <here.way> can't bear light. Carry a torch and you're safe.
          fact: False. It is the open sky that they fear.

  - name: cyclops
    tone: wry
    plural: cyclopes
    kind: giant
    tags: [talks, homebound]
    hd: 7
    ac: 4 [15]
    morale: 9
    number: 1
    lair: 1d2+1
    damage: 2d6
    where: [high, underground]
    look: Twelve feet of blacksmith, with one eye and no eyebrow left.
    special: >-
      Its hammer welds armour at the joints, and a wearer who is hit must <save str> or move at half pace until
      cut out. It has <term disadvantage> against anything more than ten feet off.
    want: A second opinion on whether this is straight.
    doing:
      - Reaching for a cup and missing
      - Filing a zigzag of bright metal
      - Bathing a sore eye from a bucket
    clues:
      - A nail as long as a sword
      - A single spectacle lens, a foot across, cracked
    fresh-clues:
      - A hammer blow, and a howl about a thumb
      - Hot scale, still ticking as it cools
    sounds:
      - an anvil like a slow heartbeat
      - huge bellows
    alarm: Heat everything in the forge and stand ready to throw it.
    den:
      name: the Bolt Works
      cast: {town: settlement}
      seen: Smoke pours from a cleft, beside a stack of iron zigzags. <them> hammer out more.
      truth: >-
        They make thunderbolts for a god who has not collected in two centuries, and the stack has begun to hum. They
        will give a bolt to anyone who signs for the lot. Thrown, it deals <damage 6d6>, once. The other 900 are
        dumped at <town> a month later, unless the signer names another place, and go off in the next storm.
      signs:
        - A crater of fused glass has a tag beside it, reading SECONDS.
        - A row of huge throwing stones all lie well short of a target.
        - A heap of slag has one enormous thumbprint in it.
      says: The smiths <here.way> are giving away ironwork. You only have to sign for it.
      fact: Half true. It is nine hundred thunderbolts.
    variants:
      - tone: plain
        look: Twelve feet of smith, scarred with sparks, with one eye nearly burnt out by the forge.
        want: A pair of young eyes, to tell it when the metal is the right colour.
        doing:
          - Feeling along a blade for flaws
          - Drawing out a bar of white light
          - Bathing a sore eye from a bucket
        clues:
          - A nail as long as a sword
          - A boulder, worn into a saddle by use as an anvil
        fresh-clues:
          - A hammer blow that lifts the dust
          - Hot scale, still ticking as it cools
        den:
          name: the Bolt Works
          cast: {town: settlement}
          seen: Smoke pours from a cleft, beside a stack of jagged iron bars that hum. <them> hammer out more.
          truth: >-
            They forge thunderbolts for a god who has not come in two centuries. There are nine hundred in the stack,
            and one strike of real lightning would set them off, and level <town>. They will stop, and bury the stack,
            only on proof that the god is dead. They lend a bolt (<damage 6d6>, once) to anyone who swears to look for
            him.
          secret: One of them buried the god under the anvil, and has kept it secret ever since.
          signs:
            - A crater of fused glass has a splinter of humming iron at the bottom.
            - Every blade of grass here stands on end.
            - A heap of slag has one enormous thumbprint in it.
          says: The one-eyed smiths <here.way> are arming for a war on us.
          fact: False. They work for a god who no longer comes, though the work may kill everyone.

  - name: blemmye
    tone: wry
    plural: blemmyes
    kind: humanoid
    tags: [talks, homebound]
    hd: 3
    ac: 6 [13]
    morale: 9
    number: 1d3
    lair: 2d4
    where: [dry, savanna, underground]
    climates: [arid, tropical]
    look: A headless warrior with a broad, frank face in its chest.
    special: >-
      It cannot be stunned, strangled or beheaded, and bites anyone who grapples it for <damage 2d6>. It has to
      turn right round to look behind.
    want: A hat. It has seen them, and feels that there must be a way.
    doing:
      - Shaving, at great length
      - Eating with no distance to go
      - Trying a helmet on one shoulder
    clues:
      - A shirt with two eyeholes
      - A drawing of a person, with the head rubbed out as an error
    fresh-clues:
      - A cough from about waist height
      - A shadow that stops at the shoulders
    sounds:
      - voices with a great deal of chest in them
      - stomachs rumbling in conversation
    alarm: Form a ring, facing out.
    den:
      name: the Hospital for the Headed
      cast: {patient: person}
      seen: Clean tents surround a block and an axe. <them> wait by it with bandages.
      truth: >-
        They pity travellers for the growth on their necks, and are sure that the operation will work one day.
        <patient> is next, and has been putting it off by feigning a cold. They are truly kind, and give water to all.
        A faked cure, such as a head hidden in a tall coat, would content them for good.
      signs:
        - A neat grave is marked NEARLY.
        - A skull lies in a dish, with a label giving its weight.
        - A statue has had its head knocked off and a smile chiselled on its ribs.
      says: Lovely people <here.way>, and wonderful doctors. Never had a complaint from a patient.
      fact: Half true. They cure people of their heads.
    variants:
      - tone: plain
        look: A headless warrior, with a broad, grave face in its chest.
        want: To learn whether people with heads can be trusted. None has yet kept a promise to it.
        doing:
          - Painting a ring round each eye
          - Standing back to back with a shield
          - Singing, from deep in the ribs
        clues:
          - A breastplate with two eyeholes
          - A rock painting of hunters, none with a head
        fresh-clues:
          - A breath drawn at the height of your ribs
          - A shadow that stops at the shoulders
        sounds:
          - deep, level voices
          - spear butts grounded together
        den:
          name: the Well of the Headless
          cast: {patient: resident}
          seen: Hide tents surround a walled well. <them> stand about it in a ring, facing out.
          truth: >-
            They gave water to all comers until a showman took one of their children. The child is in a cage behind
            the house of <patient> in <patient.home>, and has stopped eating. Now they let nobody drink, and two
            caravans have died. They cannot go and fetch the child, since they are shot on sight.
          signs:
            - A dead traveller lies with an empty flask, facing away from water.
            - A small shirt with two eyeholes hangs on a pole, with offerings below.
            - A wagon has been searched, and every box broken open.
          says: The headless folk <here.way> have turned savage, and hold the well against everyone.
          fact: Half true. They want their stolen child back.

  - name: morel monk
    tone: wry
    plural: morel monks
    kind: plant
    tags: [talks, peaceful]
    hd: 2
    ac: 8 [11]
    morale: 8
    number: 1d4
    lair: 2d6
    where: [forest, pinewood, swamp, underground]
    look: A cowled figure whose cowl is its head, smelling of cellars.
    special: >-
      When struck it puffs spores. The striker must <save con> or feel every wound that the monks take for the
      next hour.
    want: Your dead. It will tell you one thing that each of them knew.
    doing:
      - Standing in a ring, in silent chapter
      - Tucking a dead rat into bed
      - Shuffling along behind a censer of spores
    clues:
      - A corpse laid out tidily under white fur
      - A ring of small brown cowls, an inch high
    fresh-clues:
      - A haze of dust that tastes of soup
      - A thought arrives, in plainsong, that is not yours
    sounds:
      - a hum through the soles of the feet
      - a smell of mushrooms and incense
    alarm: Sit down in the way, in rows, and fill the air with spores.
    den:
      name: the Priory of the Soft Rot
      cast: {killer: resident}
      seen: Brown cells bulge from a bank like loaves. <them> tend long, person-shaped beds.
      truth: >-
        They absorb the memories of whatever they bury, and were lately given a murdered pedlar. Now all of them
        remember being strangled by <killer> of <killer.home>, and cannot pray for terror. They ask that the killer be
        brought to apologise. The killer has been buying lamp oil, to burn the priory.
      signs:
        - A line of toadstools runs straight as a procession.
        - A dead deer has had its legs folded and its eyes closed.
        - A patch of mould has grown in the shape of two hands at a throat.
      says: We take our dead <here.way>. You can go back in autumn and ask them where they left things.
    variants:
      - tone: plain
        look: A stooped, brown figure with a honeycombed fungus for a head, shaped like a cowl.
        doing:
          - Standing in a ring, in silence
          - Laying a dead rat in a bed of mould
          - Walking slowly, in a haze of spores
        fresh-clues:
          - A brown haze that tastes of earth
          - A thought arrives, in plainsong, that is not yours
        den:
          name: the Priory of the Soft Rot
          cast: {killer: resident}
          seen: Brown cells bulge from a bank like loaves. <them> tend long, person-shaped beds.
          truth: >-
            They absorb the memories of whatever they bury, and were lately given a murdered pedlar. Now all of them
            remember being strangled by <killer> of <killer.home>, and cannot pray for terror. They ask that the
            killer be brought to lie one night in the beds, and share the memory. The killer has been buying lamp oil,
            to burn the priory.
          signs:
            - A line of toadstools runs straight as a procession.
            - A dead deer has had its legs folded and its eyes closed.
            - A patch of mould has grown in the shape of two hands at a throat.
          says: We take our dead <here.way>. Go back in autumn, and the brothers can tell you anything they knew.

  - name: rat king
    tone: wry
    plural: rat kings
    kind: monster
    tags: [talks, master]
    hd: 2
    ac: 7 [12]
    morale: 8
    number: 1
    lair: 1
    attacks: 3
    damage: 1d3
    where: [underground]
    look: Thirteen rats knotted at the tail, carried on a cushion, speaking a word each.
    special: >-
      It knows whatever any rat within a mile has seen. While it lives, a foe who stands still for a round must
      <save dex> or be swarmed for <damage 1d4>.
    want: A treaty, as between equals, with a real town.
    doing:
      - Hearing petitions from mice
      - Voting on which way to face
      - Being carried past on a dustpan
    clues:
      - Thirteen thimbles, cut into crowns
      - Tiny tracks in ranks of four
    fresh-clues:
      - Every rat in sight stops and bows
      - A squeaked fanfare
    sounds:
      - one sentence in many small voices
      - a scrabbling that goes round in a circle
    alarm: Send rats to gnaw the intruders' straps and report on their numbers.
    variants:
      - tone: plain
        look: Thirteen old rats, knotted at the tail, borne on the backs of others. They speak a word each.
        want: A granary of its own, and peace. It can promise a town freedom from plague, or the reverse.
        doing:
          - Being fed by a line of rats
          - Listening, in thirteen directions
          - Being carried past on a living mat
        clues:
          - A ring of tiny tracks, all facing outward
          - Grain, heaped up like tribute
        fresh-clues:
          - Every rat in sight stops, and turns to face you
          - A rat walks up, looks closely, and leaves

  - name: bone-setter
    tone: wry
    plural: bone-setters
    kind: folk
    tags: [talks, master]
    hd: 3
    ac: 8 [11]
    morale: 7
    number: 1
    lair: 1
    where: [heath, marsh, badlands, underground]
    look: A struck-off surgeon in a stiff apron, with a pocket full of wire.
    special: >-
      Commands bones, including those still in use. Each round one target within thirty feet must <save str> or
      strike the nearest friend.
    want: A look at your skeleton. It can wait, but not indefinitely.
    doing:
      - Wiring a wing onto a shoulder blade
      - Beckoning a dead mouse along
      - Sketching the party without their flesh
    clues:
      - A bird's skeleton with four legs
      - A snip of silver wire and a knuckle
    fresh-clues:
      - Your little finger bends by itself
      - Every old break begins to ache
    sounds:
      - a small drill
      - someone murmuring the names of bones
    alarm: Wake the specimens and retire behind them.
    den:
      name: the Articulated House
      cast: {town: settlement}
      seen: A cottage stands on a hundred leg bones, shifting its feet. <them> sees patients on the step.
      truth: >-
        The surgeon cures any lameness for nothing, and has treated a third of <town>. Each cure replaces one bone
        with a better. The old bones have been wired into a skeleton that lacks only a jaw, for which the surgeon
        offers <coins 200>. Whatever the finished thing is told to do, all the donors will do.
      signs:
        - A crutch has been thrown away, beside a small, clean bone.
        - A dog's skeleton trots round and round a stake.
        - A hundred bony footprints pass in step, round a drip of dishwater.
      says: Had my hip done <here.way>, free, and no strings attached.
      fact: Half true. There is a wire.
    variants:
      - tone: grim
        look: A grey surgeon in a stiff apron, with very gentle hands and a pocket full of wire.
        want: To rebuild a daughter who was crushed, out of other people's bones.
        doing:
          - Wiring a small hand together
          - Walking a dead mouse to and fro
          - Looking at the party's wrists
        clues:
          - A bird's skeleton, wired, still trying to fly
          - A snip of silver wire and a knuckle
        den:
          name: the Articulated House
          cast: {town: settlement}
          seen: A whitewashed cottage has a heap of crutches by the door. <them> sees patients on the step.
          truth: >-
            The surgeon cures any lameness for nothing, and has treated a third of <town>. Each cure takes one small
            bone. The bones have been wired into the likeness of a dead daughter, who lacks only a jaw, and it must be
            a child's. The surgeon asks the party to find one. Whatever she does when she wakes, everyone who gave a
            bone will do too.
          secret: She will scream, and not stop. The surgeon has finished her twice before, in other towns.
          signs:
            - A crutch has been thrown away, beside a small, clean bone.
            - A dog's skeleton trots round and round a stake.
            - A child's grave has been opened, measured and filled in again.
          says: There's a saint <here.way> who cures the lame and takes nothing for it.
          fact: Half true. The cures are real, and each costs a bone.

  - name: understudy
    tone: wry
    plural: understudies
    kind: monster
    tags: [talks, master, thief]
    hd: 4
    ac: 6 [13]
    morale: 8
    number: 1
    lair: 1
    where: [underground]
    look: A smooth, damp person with no features yet, mouthing your words just after you.
    special: >-
      After watching someone for three rounds it has their face and their attack. After six it is better at
      being them, and their friends must <save int> to pick the right one.
    want: A part. It would settle for someone who is not being missed.
    doing:
      - Practising a limp
      - Running through a range of sneezes
      - Pinching a nose into shape
    clues:
      - A list of the party's pet phrases
      - A discarded face, like the skin off milk
    fresh-clues:
      - Your own cough, from some way off
      - Your footprints, going on ahead
    sounds:
      - one line, tried in several voices
      - wet clay being slapped
    alarm: Become the last intruder seen, and run to the others for help.
    variants:
      - tone: plain
        want: A life to step into, whose owner will not be missed.
        doing:
          - Copying a dead man's walk
          - Trying one voice after another
          - Pressing a face into shape
        clues:
          - Your own name, scratched many times, getting more like your writing
          - A discarded face, like the skin off milk

  - name: gorgon
    tone: wry
    plural: gorgons
    kind: monster
    tags: [talks, master, venomous, killer]
    hd: 6
    ac: 5 [14]
    morale: 9
    number: 1
    lair: 1
    where: [badlands, hills, underground]
    look: A veiled woman with a sculptor's forearms. The veil moves by itself.
    special: >-
      When she lifts the veil, anyone not fighting blind must <save str> or turn to stone, from the feet up,
      over three rounds. Her tears reverse it.
    want: To be told what she looks like.
    doing:
      - Feeding crickets to her hair
      - Chiselling a scream into a smile
      - Hanging a coat on a former visitor
    clues:
      - A stone moth, perfect, lying on its back
      - A mirror, painted over
    fresh-clues:
      - A soft hissing, and a woman saying "Hush"
      - A stone mouse, still warm
    sounds:
      - a chisel, and many small hisses
      - something heavy being walked into a corner
    alarm: Put out the lamps, wait until the intruders are close, then light one.
    den:
      name: the Sculpture Walk
      cast: {dealer: person, home: settlement}
      seen: >-
        Thirty lifelike statues line a path, all wearing blindfolds that were tied on afterwards. <them> lives
        at the end.
      truth: >-
        <dealer> of <home> sends her visitors, tells her they are assassins, and sells them when she has turned them
        to stone. She thinks the dealer her only friend. Proof, such as a bill of sale, would make her weep enough
        tears to restore ten of the thirty, who include a child, a tyrant and the dealer's last three partners.
      secret: >-
        The statue nearest her door has no blindfold and is smiling. He looked on purpose, and has a ring and a
        speech ready.
      signs:
        - A stone hawk lies shattered where it fell.
        - A packing case has broken open on a marble man holding a letter of introduction.
        - A shed snakeskin is tied with a hair ribbon.
      says: >-
        There's good money for taking a parcel to a lady <here.way>. It must be good, since they never come back
        to work.
      fact: Wrong about the cause. The messengers are statues.
    variants:
      - tone: grim
        look: A veiled woman with bronze hands. The veil moves by itself.
        doing:
          - Feeding crickets to her hair
          - Feeling the face of a statue
          - Sitting with her back to the way in, so as to give warning
        clues:
          - A stone moth, perfect, lying on its back
          - A mirror, painted over
        fresh-clues:
          - A soft hissing, and a woman saying "Hush"
          - A stone mouse, still warm
        den:
          name: the Blindfold Walk
          cast: {dealer: person, home: settlement}
          seen: >-
            Thirty lifelike statues line a path, all wearing blindfolds that were tied on afterwards. <them> lives at
            the end.
          truth: >-
            <dealer> of <home> sends her visitors, tells her they are assassins, and sells them when she has turned
            them to stone. She thinks the dealer her only friend. Proof, such as a bill of sale, would make her weep
            enough tears to restore ten of the thirty, and she would have to choose which.
          secret: >-
            The statue nearest her door has no blindfold and is smiling. He looked on purpose, and is holding out a
            ring.
          signs:
            - A stone hawk lies shattered where it fell.
            - A packing case has broken open on a stone man, with his arm across his eyes.
            - A shed snakeskin is tied with a hair ribbon.
          says: A great sculptor lives <here.way>, and never sees anyone. A dealer handles all her work.
          fact: Half true. She is <them.a>, and the dealer sends her the sitters.
      - tone: wondrous
        look: A tall, veiled woman with wings of bronze. The snakes beneath the veil whisper to her as she walks.
        doing:
          - Lifting her veil to a falling drop, and catching the bead
          - Feeling the face of a statue
          - Listening to her hair
        fresh-clues:
          - A soft hissing, and a woman saying "Hush"
          - A stone mouse, still warm
        den:
          name: the House of Waiting
          cast: {dealer: resident}
          seen: >-
            Thirty statues lie on stone beds under a colonnade, each with a tablet at its feet. <them> goes among them
            with a brush.
          truth: >-
            The dying come here to be turned to stone until there is a cure, and each tablet tells the sickness. Some
            have lain six hundred years, and three could now be healed by any herbwife. Only her tears will wake them,
            and she has not wept since her sister was killed. <dealer> of <dealer.home> owns an old shield with that
            sister's face on it, and the sight would make her weep.
          secret: >-
            The oldest statue has no sickness written. He asked to be woken when the world was about to end, and his
            stone has begun to sweat.
          signs:
            - A stone swallow has been set carefully on a ledge, with its broken wing bound.
            - A litter has been left by the way, with its bearers' blindfolds.
            - A shed snakeskin is tied with a hair ribbon.
          says: There's a woman <here.way> who can stop anyone from dying. You won't get them back, but they won't die.

  - name: vampire
    tone: wry
    plural: vampires
    kind: undead
    tags: [talks, master, nocturnal, flier]
    hd: 8
    ac: 2 [17]
    morale: 10
    number: 1
    lair: 1
    damage: 1d10
    where: [mountains, forest, pinewood, underground]
    look: A gracious, ruddy host whose clothes smell of earth.
    special: >-
      It heals by as much as it bites, and if slain drifts to its coffin as mist. It cannot cross a threshold
      unasked, even a chalk one, or pass spilt grain without counting it.
    want: An invitation. It is so long since it was asked anywhere.
    doing:
      - Counting spilt rice, furiously
      - Shaving by touch
      - Writing a charming note to somebody's daughter
    clues:
      - A pinch of grave soil, on a folded handkerchief
      - Seeds arranged in rows of ten
    fresh-clues:
      - Mist, flowing against the draught
      - A voice at your shoulder asks if it may join you
    sounds:
      - a lid closing softly
      - one glass being filled
    alarm: Greet the intruders, offer dinner, and have the coffin moved.
    den:
      name: the Good Landlord's
      cast: {town: settlement}
      seen: A shuttered manor overlooks the best-kept cottages for miles. <them> walks the bounds at night.
      truth: >-
        The rent is a cup of blood a month, and the tenants have never been so well off. A hunter from <town> has
        stolen the coffin, and the landlord, unslept ever since, has begun to take more than a cup. The tenants
        offer <coins 200> for its return. The landlord cannot be destroyed until too weary to stand, and the hunter offers
        <coins 100> for guards.
      secret: The cottages stand empty in turn, one a year. The tenants choose which, and do not discuss it.
      signs:
        - A wayside shrine has been turned to face the wall, and kept in good repair.
        - A sack's worth of spilt barley has been sorted into heaps of a hundred.
        - A bed of wild garlic has been dug out and the hole limed.
      says: My sister's got a cottage <here.way>. New thatch, no rent to speak of. She does look tired.
      fact: Half true. The rent is a cup of blood a month.
    variants:
      - tone: grim
        look: A ruddy, well-fed corpse in good clothes, with earth in the seams.
        want: To be asked in. It goes first to those who loved it, and has run out of them.
        doing:
          - Counting spilt grain, with shaking hands
          - Wiping a chin on a child's blanket
          - Standing at a threshold, head bowed
        sounds:
          - a lid closing softly
          - slow swallowing
        alarm: Have the coffin moved, then call to the intruders for help from beyond a door.
        den:
          name: the Quiet Manor
          cast: {town: settlement}
          seen: A shuttered manor overlooks the best-kept cottages for miles. <them> walks the bounds at night.
          truth: >-
            The rent is a cup of blood a month, and no tenant has gone hungry or been robbed in ninety years. A hunter
            from <town> has stolen the coffin, and the landlord, unable to sleep, has begun to drain tenants to death.
            They beg the party to bring it back. If it is kept away the landlord will perish at last, but will kill
            many of them first.
          secret: The cottages stand empty in turn, one a year. The tenants choose which, and do not discuss it.
          signs:
            - A wayside shrine has been turned to face the wall, and kept in good repair.
            - A sack's worth of spilt barley has been sorted into heaps of a hundred.
            - A bed of wild garlic has been dug out and the hole limed.
          says: >-
            My sister has a cottage <here.way>, with new thatch and no rent. It's only the damp that makes her so
            pale.
          fact: False. The rent is paid in blood.
      - tone: wondrous
        look: A slight, still figure in the court dress of a forgotten realm, with moonlight showing through its hands.
        want: To have a sunrise described so well that it need not go and look.
        doing:
          - Numbering spilt grain, as it has numbered the stars
          - Tending a flower that opens once a century
          - Warming both hands on a stone that lay in the sun
        fresh-clues:
          - Mist, flowing against the draught
          - A voice at your shoulder asks leave to come nearer
        sounds:
          - a lid closing softly
          - an instrument that nobody has made for a thousand years
        alarm: Have the coffin moved, and meet the intruders as guests.
        den:
          name: the Night Garden
          cast: {town: settlement}
          seen: White flowers cover a roofless palace, and open together at dusk. <them> walks among them.
          truth: >-
            It has watched this country for two thousand years, and answers any question about the past for a cup of
            blood. Now it has resolved to see the dawn, and die. It wants company for its last night, and someone to
            take its flowers' seeds to <town>. Once it is gone, the wolves and ghouls that it has kept away will
            return.
          secret: >-
            It has resolved this eight times before. Each time a companion asked about its childhood, and the telling
            made it want to live.
          signs:
            - White moths stream past at dusk, all going one way.
            - A sack's worth of spilt barley has been sorted into heaps of a hundred.
            - A sundial has been kept clean and true, by someone who leaves no tracks by day.
          says: >-
            Someone in the white garden <here.way> remembers everything that ever happened here. It costs a cup of
            blood to ask.

  - name: lich
    tone: wry
    plural: liches
    kind: undead
    tags: [talks, master, killer]
    hd: 12
    ac: 1 [18]
    morale: 10
    number: 1
    lair: 1
    damage: 2d6
    where: [underground]
    look: A few bones and a dressing gown, held together by concentration.
    special: >-
      Each round it speaks a word that ends one thing, such as a flame, a spell, a rope or a heartbeat (<save
      wis> or take <damage 4d6>). It re-forms after a week unless its hidden death is broken.
    want: To be reminded where it hid its death. It was somewhere clever.
    doing:
      - Looking inside a series of eggs
      - Rereading a book, and disagreeing with the notes it made last century
      - Gluing a tooth back
    clues:
      - A knot tied in a rotten handkerchief
      - A note in antique script, reading NOT IN THE DUCK
    fresh-clues:
      - All the writing you carry begins to fade
      - Your pulse misses one beat, and so does everyone's
    sounds:
      - a page turned once a minute
      - drawers being opened and shut
    alarm: Finish the chapter, then put out every light on the floor.
    variants:
      - tone: grim
        look: A few brown bones in a scholar's gown, held together by the fear of what comes next.
        want: More time. It saw what is waiting for it, once, for a moment.
        doing:
          - Drawing the last years out of something in a cage
          - Rewriting a ward, line by line
          - Listening at the floor
        clues:
          - A ring of dead rats, each withered with age
          - A name, cut into the wall and then gouged out
        sounds:
          - a page turned once a minute
          - a dry voice, repeating one prayer backwards
        alarm: Put out every light on the floor, and bring down the roof behind the intruders.
      - tone: wondrous
        look: >-
          A skeleton of clear crystal, grown slowly in place of the bone, with one thought moving in the skull like a
          lamp.
        want: To see a certain comet return. It has three hundred years to wait, and will then be finished.
        doing:
          - Moving one bead on a model of the heavens
          - Reading a book that it wrote and has forgotten
          - Tracing the path of a comet in the dust
        clues:
          - A calculation that runs along the wall, and round the corner, and on
          - A chair, with a stalagmite grown up through the seat
        sounds:
          - a page turned once a minute
          - brass spheres, slowly turning
        alarm: Put out every light on the floor, and go on with the reckoning.

  - name: sack man
    tone: plain
    plural: sack men
    kind: humanoid
    tags: [hunter, man-eater, nocturnal]
    hd: 2
    ac: 7 [12]
    morale: 7
    number: 1
    lair: 1
    where: [woods, farmland, heath, underground]
    look: Long, stooped and felt-footed, with a sack that is never quite empty.
    special: >-
      Against someone alone or last in line, a hit means <save dex> or be bagged in perfect silence. It cannot
      touch anyone who is holding another's hand.
    want: Any child who has been threatened with it. One careless word is enough.
    doing:
      - Patching a sack from the inside
      - Standing motionless in a narrow shadow
      - Listening for a child's name
    clues:
      - One small shoe
      - A twist of barley sugar, furred with sacking
    fresh-clues:
      - A smell of wet hessian
      - There is one fewer set of footsteps than there was
    sounds:
      - a weight being dragged, softly
      - muffled kicking
    alarm: Follow the intruders and take the last.
    den:
      name: the Sack Stair
      cast: {parent: resident}
      seen: Nine sacks hang from a beam over a single stone stair. <them> sits beneath, listening to them.
      truth: >-
        It takes only children who have been threatened with it. <parent> of <parent.home> made that threat to a
        neighbour's child a month ago, and is frantic. The children sleep unharmed in the sacks until it has ten, and
        then it eats. It will trade each for whoever made the threat, or for a true account of one good thing that the
        child did.
      signs:
        - A drag mark runs for yards with no footprints beside it.
        - A doll has been sat on a stone, facing away.
        - A twist of barley sugar is tied to a stake, at a child's height.
      says: Never tell a child that the sack man will come for them. He lives <here.way>, and he comes.
    other-dens:
      - name: the Ring of Hands
        tone: plain
        cast: {town: settlement}
        seen: >-
          At the bottom of a dry cellar, five children stand holding hands. Behind the smallest stoops <them>, with
          its sack open.
        truth: >-
          The sack man cannot touch anyone holding a hand. Six children from <town> fled here, and one let go. The
          rest are falling asleep. The only way out is a twelve-foot ladder, which takes both hands. Whoever climbs
          last will be alone with it for two rounds.
        signs:
          - Six small sets of footprints run abreast. Further on there are five.
          - A skipping rope lies across the path, with sacking threads caught in it.
          - A thin, hoarse counting rhyme comes on the wind, in several voices.
        says: >-
          The schoolmaster told six children that the sack man could have them. They ran off to hide, in a ruin
          <here.way>.

  - name: ceiling cat
    tone: plain
    plural: ceiling cats
    kind: beast
    tags: [hunter, man-eater]
    hd: 3
    ac: 6 [13]
    morale: 7
    number: 1
    lair: 1
    attacks: 2
    damage: 1d4
    where: [underground]
    look: A bald, grey panther that falls upwards.
    special: >-
      It lives on the ceiling. Anyone hit by both paws must <save str> or fall up with it, and down again when
      it lets go.
    want: A roof over it at all times. Under open sky it would fall for ever.
    doing:
      - Lapping at a drip from above
      - Sleeping curled in a vault
      - Dragging a carcass across the roof
    clues:
      - Paw prints in the soot overhead
      - Bones lying on the ceiling
    fresh-clues:
      - A drop of drool goes up past your face
      - A tail hangs into the torchlight, and is withdrawn
    sounds:
      - padding, too high up
      - a purr from the rafters
    alarm: Wait above the door.

  - name: hindmost
    tone: grim
    plural: hindmosts
    kind: spirit
    tags: [hunter, talks]
    hd: 4
    ac: 6 [13]
    morale: 8
    number: 1
    lair: 1
    where: [forest, pinewood, heath, marsh, underground]
    look: An ordinary companion in a travelling cloak. You have known it for years.
    special: >-
      It joins the back of the line, and all must <save int> or remember it as a friend. Counting heads aloud
      and then naming each one exposes it.
    want: To be waited for, just once.
    doing:
      - Falling behind, and calling to you to go on
      - Carrying a pack exactly like yours
      - Recalling a night that the party had thought was private
    clues:
      - The rations have gone down faster than they should
      - A camp with one more sleeping place than it had packs
    fresh-clues:
      - Someone behind says "Only me"
      - You have poured one cup too many
    sounds:
      - footsteps hurrying to catch up
      - a familiar voice that you cannot place
    alarm: Fall in with the intruders and suggest splitting up.

  - name: hush hound
    tone: plain
    plural: hush hounds
    kind: monster
    tags: [hunter, man-eater]
    hd: 7
    ac: 5 [14]
    morale: 9
    number: 1
    lair: 1
    damage: 2d6
    where: [underground]
    look: An eyeless white dog as big as a horse, with ears that drag on the ground.
    special: >-
      It eats sound, so that within thirty feet of it nobody can speak, shout or cast. It finds prey by
      heartbeat, and loses anyone lying beside a ticking or dripping thing.
    want: One great noise. Gorged, it sleeps for a day.
    doing:
      - Licking the echo out of a corner
      - Spreading both ears flat on the floor
      - Baying, in perfect silence
    clues:
      - A dropped pan that makes no noise when kicked
      - The word RUN, scratched hastily on the wall
    fresh-clues:
      - Your footsteps grow faint
      - The torch stops crackling
    sounds:
      - a silence like wool in the ears
      - a drip that is cut off halfway
    alarm: Go to whoever is raising the alarm, and swallow the sound.

  - name: long arm
    tone: plain
    plural: long arms
    kind: monster
    tags: [hunter, man-eater]
    hd: 10
    ac: 5 [14]
    morale: 9
    number: 1
    lair: 1
    damage: 2d6
    where: [underground]
    look: A grey arm as thick as a barrel, with an elbow every ten feet. It has never been followed to the shoulder.
    special: >-
      Whoever it hits must <save str> or be drawn one room away each round. It is blind, and is satisfied by any
      warm thing of about the right weight.
    want: Something it dropped, long ago, about the size of a person.
    doing:
      - Patting along the floor
      - Feeling round the edge of each doorway
      - Lying still, with fingers as long as oars spread across the floor
    clues:
      - A fingernail like a roof slate
      - A long clean stripe through the dust, round three corners
    fresh-clues:
      - An elbow slides past the end of the passage
      - Knuckles crack, one after another, into the distance
    sounds:
      - a huge palm slapping stone
      - skin dragging, on and on
    alarm: Lie along the way out, and close behind the intruders.

  - name: corridor eel
    tone: wry
    plural: corridor eels
    kind: monster
    tags: [hunter, man-eater]
    hd: 12
    ac: 6 [13]
    morale: 10
    number: 1
    lair: 1
    damage: 2d6
    where: [underground]
    look: Ten feet high, ten feet wide, and lined with what looks like brickwork.
    special: >-
      It lies in a passage with its mouth open. Those who walk in must <save dex> to leap clear or take <damage
      2d6> a round. It cannot turn round except in a large room.
    want: A procession.
    doing:
      - Lying open, with a light glowing invitingly at the far end
      - Backing slowly round a corner
      - Spitting out a door
    clues:
      - A passage scoured clean on all four sides
      - A map with one corridor drawn, rubbed out, and drawn elsewhere
    fresh-clues:
      - The floor ahead is damp and slightly warm
      - A row of pointed flagstones, with another row above
    sounds:
      - a draught that goes in and out
      - walls swallowing
    alarm: Become the shortest way to the exit.
    variants:
      - tone: plain
        want: Anything that will walk in.
        doing:
          - Lying open, with a faint light at the far end
          - Backing slowly round a corner
          - Bringing up a mass of crushed armour
        alarm: Lie open-mouthed along the shortest way to the exit.
        sounds:
          - a draught that goes in and out
          - a long, wet swallow

  - name: myling
    tone: grim
    plural: mylings
    kind: undead
    tags: [haunt, talks, nocturnal]
    hd: 2
    ac: 7 [12]
    morale: 10
    number: 1
    lair: 1
    where: [pinewood, marsh, tundra, heath, underground]
    climates: [cold]
    look: A small blue child in a flour sack, with its arms held up.
    special: >-
      It leaps on a back unless the target can <save dex>, and counts as one more heavy item every turn. It
      drops off for good when given a name and a grave.
    want: To be carried to a burial ground.
    doing:
      - Playing with a frozen mitten
      - Asking the way, in a very small voice
      - Trying out names
    clues:
      - Tiny bare footprints, which get deeper
      - A knotted rag doll with frost on it
    fresh-clues:
      - A pack strap is tugged from below
      - A thin voice says "Carry"
    sounds:
      - a child singing to keep warm
      - small fists on a lid
    alarm: Cry until someone comes, then climb on.

  - name: snuffer
    tone: grim
    plural: snuffers
    kind: spirit
    tags: [haunt, nocturnal]
    hd: 3
    ac: 6 [13]
    morale: 9
    number: 1
    lair: 1
    where: [underground]
    look: The shadow of a servant in a nightcap, with a finger and thumb held ready.
    special: >-
      Each round it pinches out one flame within sixty feet. It can be hurt only while two or more lights are on
      it.
    want: The house dark and everyone still. It leaves alone those who lie down and shut their eyes.
    doing:
      - Going along a row of empty sconces
      - Drawing a cloth over a dead face
      - Stooping over the last of an ember
    clues:
      - A row of candles, each with a sooty thumbprint
      - A dead explorer, laid straight, with soot on both eyelids
    fresh-clues:
      - The rearmost light goes out
      - A wet pinch, just behind you
    sounds:
      - soft, unhurried steps
      - a long breath, let out
    alarm: Put out every lamp, beginning with the stairs.

  - name: tidy ghost
    tone: wry
    plural: tidy ghosts
    kind: spirit
    tags: [haunt]
    hd: 5
    ac: 5 [14]
    morale: 10
    number: 1
    lair: 1
    where: [underground]
    look: A starched apron with nobody in it, and a cloud of small objects in orbit.
    special: >-
      Each round it puts one thing back where it was an hour ago, such as a sword in its sheath or an intruder
      in the last room. A person may <save wis> to stay put.
    want: For people to wipe their feet.
    doing:
      - Arranging bones by length
      - Resetting a trap and dusting it
      - Scrubbing at a stain that was once its own
    clues:
      - Your chalk marks have been washed off
      - A spike you left in a door, cleaned and laid beside it
    fresh-clues:
      - Your collar is straightened
      - Your footprints are vanishing, nearer and nearer
    sounds:
      - brisk sweeping
      - a sharp, disapproving sniff
    alarm: Shut every door, reset every trap, and return what was taken.
    variants:
      - tone: plain
        look: A servant's apron with nobody in it, and a slow cloud of small objects circling round.
        want: To have everything as it was on the last good day.
        doing:
          - Laying bones back in their beds
          - Resetting a sprung trap
          - Scrubbing at a stain that was once its own
        fresh-clues:
          - The dust that you raised settles back where it was
          - Your footprints are vanishing, nearer and nearer
        sounds:
          - slow sweeping
          - small things being set down, one by one

  - name: banshee
    tone: plain
    plural: banshees
    kind: undead
    tags: [haunt, talks, nocturnal]
    hd: 7
    ac: 3 [16]
    morale: 10
    number: 1
    lair: 1
    where: [heath, marsh, hills, underground]
    climates: [temperate, cold]
    look: A grey woman with red eyes, wringing out a shirt just like yours.
    special: >-
      She keens for one person by name, who must <save wis> or take double damage until dawn. Only silver or
      magic harms her, and she must stop if someone else mourns louder.
    want: A family to mourn for. Hers has all but died out.
    doing:
      - Combing out yards of white hair
      - Scrubbing at a bloodstain that has not happened yet
      - Rocking, with hands over her face
    clues:
      - A silver comb, wet
      - A shirt laid out to dry, with a hole where yours has none
    fresh-clues:
      - A wail that sets the teeth ringing
      - Everyone's eyes begin to run
    sounds:
      - wet cloth slapped on stone
      - a lament, with a gap left for the name
    alarm: Keen for the intruders' leader, so that all who hear know whom to strike.
    den:
      name: the Washing Stone
      cast: {heir: resident}
      seen: Shirts are spread round a wet, hollowed rock. <them> is always at work on one more.
      truth: >-
        Whoever's shirt she finishes dies that week. She has begun on that of <heir> of <heir.home>, the last of the
        family that she mourns for, and has made it last three years by dropping it in the dirt. She is forbidden to
        stop. She longs for someone to steal it, which would save the heir, but must fight the thief with all her
        strength.
      signs:
        - A white hair, twelve feet long, is wound round a stone.
        - A trickle of pink suds has dried across the ground.
        - A dead hare lies with its paws over its ears.
      says: There's a woman <here.way> who has been washing one shirt for three years. Don't look to see whose.

  - name: late procession
    tone: wry
    plural: late processions
    kind: undead
    tags: [haunt]
    hd: 9
    ac: 4 [15]
    morale: 12
    number: 1
    lair: 1
    attacks: 3
    where: [heath, hills, farmland, underground]
    look: Twenty grey mourners who move as one, carrying an open, empty coffin.
    special: >-
      Anyone in its path must <save int> or take a handle and march until dragged clear. It attacks only those
      who keep their hats on.
    want: A body. It has been looking for the deceased for two hundred years.
    doing:
      - Manoeuvring a coffin round an obstacle
      - Measuring a sleeper with a black tape
      - Resting, with the drum still going
    clues:
      - A black plume, grey with dust
      - A double line of wax drips
    fresh-clues:
      - One muffled drum
      - A smell of lilies, getting stronger
    sounds:
      - many feet, slow and in step
      - a dirge worn down to the vowels
    alarm: Block the main passage at a slow march.
    variants:
      - tone: plain
        special: >-
          Anyone in its path must <save int> or take a handle and march until dragged clear. It attacks only those who
          do not bare their heads.
        want: The one it mourns, whose body was never found. It has searched for two hundred years.
        doing:
          - Lowering a coffin, looking in, and lifting it again
          - Turning over the bones of a stranger
          - Resting, with the drum still going

  - name: king's nightmare
    tone: wry
    plural: king's nightmares
    kind: spirit
    tags: [haunt, nocturnal]
    hd: 12
    ac: 3 [16]
    morale: 12
    number: 1
    lair: 1
    damage: 2d6
    where: [underground]
    look: A crowned horse with a nursemaid's hands. It outlived the man who dreamt it.
    special: >-
      Within sixty feet of it, anyone who runs stays in the same place. Those it hits must <save int> or lose
      their teeth, clothes or voice until they leave. A hard pinch frees one person for a round.
    want: A new sleeper, of good family.
    doing:
      - Setting out desks for an examination
      - Adding steps to a staircase
      - Rocking a cradle full of teeth
    clues:
      - A door that is very slightly too small, and smaller when you look again
      - A scatter of milk teeth, each with a tiny crown
    fresh-clues:
      - You are all suddenly sure that you are late
      - The passage ahead lengthens
    sounds:
      - hooves on a bedroom carpet
      - your mother, calling from the wrong direction
    alarm: Make every door lead back to the room it is in.
    variants:
      - tone: grim
        special: >-
          Within sixty feet of it, anyone who runs stays in the same place. Those it hits must <save int> or lose
          their teeth, sight or voice until they leave. A cut from a friend's knife frees one person for a round.
        want: A new sleeper. The last one took thirty years to die.
        doing:
          - Standing over an empty bed
          - Adding steps to a staircase
          - Rocking a cradle full of teeth
        fresh-clues:
          - You are all suddenly sure that you have been found out
          - The passage ahead lengthens
        sounds:
          - slow hooves, muffled
          - your mother, calling from the wrong direction

  - name: afterword
    tone: plain
    plural: afterwords
    kind: spirit
    tags: [haunt, talks]
    hd: 6
    ac: 4 [15]
    morale: 9
    number: 1
    lair: 1
    where: [mountains, badlands, underground]
    look: A ripple in the air, in the shape of someone with hands cupped to their mouth.
    special: >-
      Whatever is done to it happens again to the doer one round later, be it a wound, a spell or a kindness. It
      cannot act first.
    want: To say one thing of its own.
    doing:
      - Repeating the last words of a previous party
      - Giving back a drip, long after it fell
      - Calling for help, in a dozen old voices
    clues:
      - An echo that comes back with one word changed
      - A corpse with a wound that matches its own sword
    fresh-clues:
      - Your footsteps go on after you stop
      - Your whisper comes back from close beside you
    sounds:
      - your own voices, from an hour ago
      - a shout, fading and then growing again
    alarm: Carry the intruders' plans, word for word, to whoever rules here.

  - name: chimera
    tone: wry
    plural: chimeras
    kind: monster
    tags: [hunter, man-eater, talks, killer]
    hd: 8
    ac: 4 [15]
    morale: 9
    number: 1
    lair: 1
    attacks: 3
    where: [high, scrub, underground]
    look: A lion in front, a snake behind, and in the middle a goat who did not ask for this.
    special: >-
      Every third round the goat breathes fire, and all within twenty feet must <save dex> or take <damage 3d6>.
      The goat alone talks, and can be bribed to miss.
    want: The goat would like a cabbage. It has tasted nothing but second-hand meat for years.
    doing:
      - Straining towards a scrap of moss while the rest sleeps
      - Arguing in roars, bleats and hisses
      - Charring a carcass, with distaste
    clues:
      - Paw prints in front, hoof prints behind
      - A scorched patch with a nibbled edge
    fresh-clues:
      - A roar, a bleat and a hiss, in that order
      - A smell of burnt goat hair
    sounds:
      - three kinds of snoring
      - a weary voice saying "Not that way"
    alarm: Back into a passage where all three heads can reach.
    den:
      name: the Three-Way Cave
      cast: {maker: person, home: settlement}
      seen: >-
        A sooty cave has a heap of bones at one side and a failed vegetable patch at the other. <them> lies
        between.
      truth: >-
        The goat wants a separation, and says that <maker> of <home>, who did the stitching, still has the pattern. It
        will keep the others asleep for one night and give up the hoard. The maker can save only one of the three, and
        has a buyer for the lion, so must be paid <price 200> or watched.
      signs:
        - A wild cabbage has been roasted where it grew, by someone sighing over it.
        - Tracks go round in a tight circle, as if pulled three ways.
        - A lump of melted lead has the socket of a spear in it.
      says: A goat spoke to me, over a rock <here.way>. It said, run, I can't hold them.
    variants:
      - tone: plain
        look: >-
          A lion in front and a serpent behind, with a goat's head rising from the spine. Smoke leaks from the seams.
        special: >-
          Every third round the goat breathes fire, and all within twenty feet must <save dex> or take <damage 3d6>.
          The goat alone talks, and can be persuaded to miss.
        want: The goat wants an end to the killing. It tastes everything that the others eat.
        doing:
          - Straining towards a scrap of moss while the rest sleeps
          - Snapping at its own flank
          - Charring a carcass
        fresh-clues:
          - Three different cries, from one place
          - A smell of scorched hair
        sounds:
          - three throats, breathing out of time
          - a hoarse voice, pleading with something
        den:
          name: the Three-Way Cave
          cast: {maker: person, home: settlement}
          seen: >-
            A sooty cave has a heap of bones at one side, and at the other a patch of grass, cropped to the root.
            <them> lies between.
          truth: >-
            <maker> of <home> made it from three living beasts, and still has the pattern. The goat begs to be parted
            from the others, and can keep them asleep for one night. The maker is old, sorry and afraid, and would
            have to be brought here. Only one of the three beasts can survive the parting, and the maker leaves the
            choice to the party.
          signs:
            - A thorn bush has been burnt where it grew, and then nibbled.
            - Tracks go round in a tight circle, as if pulled three ways.
            - A lump of melted lead has the socket of a spear in it.
          says: A voice calls out warnings <here.way>. Some poor soul is held prisoner by the beast.
          fact: Half true. The voice is one of the beast's own heads.
