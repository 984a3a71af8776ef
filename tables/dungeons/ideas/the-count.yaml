ideas:
  - name: The count
    tone: grim
    where: [prison, mine, fort]
    names: [the Tally, Evencount, the Full Number]
    text: <founder> of <age> swore that no captive would ever be missed from here. The place still counts heads, and makes up any that it lacks.
    rule: A bell rings whenever an encounter is rolled. Each room has a number chalked up, which is how many it held at the last bell. If fewer are there now, one of them cannot leave until the next. Anything with a face counts, and the chalk can be altered.
    tenants: [bandit, undead, construct]
    folk:
      - Roped together, and numbering off in whispers
      - Carrying a straw man with a painted face towards <there>
      - Running to be back in their own room before the bell
      - Arguing over which of them is to stay behind
    beasts:
      - Pacing to and fro at a doorway, unable to cross it
      - Marked with a number in chalk, quite fresh
      - Stopped dead at the sound of the bell, as if from long habit
    traces:
      - The chalk here says 1. A skeleton sits just inside the doorway, with its fingers worn away.
      - A face has been drawn on a bucket, carefully, with eyelashes.
      - Scratched low on the wall, THEY SAID THEY WOULD COME BACK FOR ME.
    clue: Scratched in a corner, THE GOVERNOR IS ON THE ROLL TOO. STRIKE OUT THE NAME BEFORE YOU LIFT IT.
    prize: the great roll in its silver covers
    goal:
      name: The roll room
      draw: [1 lectern centre]
      seen: A withered figure in a governor's chain stands at an open **roll**, moving one finger down it. The last names are wet.
      text: The wet names are the party's. The first is <founder>. Strike that out, and the figure falls, the bell stops, and the roll (<prize.worth>) is free. Otherwise, whoever lifts it takes <damage 2d6>, and is held here until someone takes their place.
    pieces:
      ruins:
        - id: fever
          text: When fever emptied the bunks, it took the guards.
          traces: [A guard's coat has had a captive's number sewn on it., Someone in good boots has died trying to dig through the wall.]
      entrances:
        - {id: turnstile, opening: gate, text: "An iron turnstile fills the gate. Above it a row of numbered drums clicks forward, once for each who comes near."}
      dungeon-hooks:
        - {id: brother, text: "Four went in for shelter, and three came out. They left the youngest with a week's food, and cannot meet his mother's eye."}
      tenancies:
        - name: The relief
          kind: band
          who: <tenants.who> (<tenants.room>) came to loot, and some of them are always held. They take it in turns.
          want: Enough strangers to stand in for all of them at once.
          seat: Their leader, <tenants.leader>, has sworn to be the last out, and has not left this room in a year. Visitors are fed, and seated well away from the door.
          lair:
            name: The long wait
            draw: [1 fire centre, 1 bed wall]
            seen: A **path** is trodden round the walls, an inch deep. One bed has been dragged as near to the doorway as it will go.
            text: The bed stops at a chalk line. Beyond that lies a pair of boots, greased and ready.
            hides: Packed for the road, in a knapsack under the bed
          token:
            seen: A **sack** of clay masks lies where it was dropped, beside an arm.
            text: There are twelve. Each counts as a head for good, if hung at the height of one. The band does not know that it got this far.
          traces: [A rota is scratched here. One name comes round far more often than the rest., A bowl of food has been pushed in from the doorway with a pole.]
          says: They're very hospitable at <dungeon>, <here.way>. They beg you to stay.
          fact: True. Each guest who stays lets one of <tenants.who> go.
        - name: The teller
          kind: hunter
          unless: [long arm, corridor eel, pit pike, hindmost, asanbosam]
          who: <other.a> dens in <other.room>, and has learnt what the bell means. <tenants.who> (<tenants.room>) are its larder.
          want: It wants prey that cannot run. They want one night on which nobody is held.
          rule: A turn after each bell it visits one room where somebody is held. It never enters a room whose chalk says more than are in it.
          seat: Their leader, <tenants.leader>, draws the lots for who stays, and has been cheating to spare a sister. They offer all that they own for the clapper in <token>.
          other: It sleeps between bells. It keeps its own count right with the heads, and is held here like anyone else if one is carried off.
          lair:
            name: The full room
            draw: [1 bones scattered]
            seen: The chalk here says 31. Thirty **heads** are set along a ledge, all turned to face the room.
            text: They make up the room's number, with <other.who>, which is held here if one is taken. The newest wears an earring that a mother would know.
            hides: In the heap of what came off the bodies
          token:
            seen: A bell's iron **clapper** lies wrapped in a shirt.
            text: Struck on stone, it calls a count at once, in every room. It cracks at the third use.
          traces: [Something has sat outside this doorway for a long time and worn the floor smooth., A short straw lies in a brown stain.]
          says: Nobody is killed in <dungeon>, <here.way>, unless their friends leave them.
          fact: Nearly true. <other.who> there takes those who are held alone.
      rooms:
        - name: Muster ground
          seen: Pairs of **footprints** are painted on the floor in ranks, each numbered. Shoes still stand in some.
          text: Anyone standing in a pair at the bell is counted present and correct, and no room can hold them for an hour.
          hides: In the shoes of number 60
          folk: Standing to attention in a painted pair
          beast: Nosing along the shoes
        - name: The dummies' dormitory
          draw: [1d2+1 bed wall]
          seen: Every bunk has a **sleeper**, of rags and soap, with real hair. The chalk by the door matches them exactly.
          text: Each dummy is light enough to carry, and counts as a head. Taking one leaves this room short.
          hides: Inside a soap skull
          folk: Repainting a sleeper's eyes
          beast: Nested in a sleeper's chest
        - name: Chalk store
          draw: [1 crate corner]
          seen: A crate of chalk has been used down to crumbs. One **stub** is writing a number on the wall by itself.
          text: It can be caught. A number written with it stands for three bells, whatever the truth.
          hides: Under the chalk dust
          folk: Sifting for a piece long enough to hold
          beast: White with dust, in the crate
        - name: The lying-in room
          draw: [1 bed wall]
          seen: A **cradle** stands by a cot. On the wall, 1 has been changed to 2, and then to 1 again.
          text: A mother's note says, LEFT THE DOLL TO BE COUNTED, AND TOOK MY SON. The rag doll is inside, and counts as a head.
          hides: Under the cradle's mattress
          folk: Rocking the cradle with one foot
          beast: Under the cot
        - name: The tunnel
          draw: [1 rubble wall]
          seen: A **hole** has been dug with spoons. Daylight shows at the far end, and a skeleton lies a yard short of it.
          text: The other diggers escaped first, so the room was short and held the last. The far end has since narrowed to an arm's width.
          hides: In the skeleton's bundle
          folk: Lying with one arm up the hole
          beast: In the mouth of the hole
        - name: Dead-house
          draw: [1 table centre]
          seen: The **dead** are propped upright round the walls, with their jaws tied and their eyelids pinned open.
          text: Corpses count as heads while they have faces. Two still have theirs, and a third could be mended with wax.
          hides: Behind the tallest corpse
          folk: Mending a cheek with tallow
          beast: Gnawing at a face, with the number about to drop
        - name: Guards' mess
          draw: [1 table centre]
          seen: Eight **straws** lie on a table, one of them short. Seven chairs are pushed back. A dead guard sits in the eighth.
          text: The dead guard drew the short one, and was left behind. His whistle puts off the next bell by a turn, once a day.
          hides: In the eighth man's lap
          folk: Drawing the straws for practice
          beast: Under the eighth chair
        - name: Hall of mirrors
          draw: [1 mirror wall]
          seen: Scraps of polished **tin** are nailed over one wall. The chalk says 212, and has been rubbed out many times.
          text: Reflections count. With a light here, the room is never short; in the dark it holds everyone.
          hides: Behind the largest scrap
          folk: Polishing a scrap with a sleeve
          beast: Squaring up to its reflections
      specials:
        - name: The bell
          draw: [1 bell centre]
          seen: A black **bell** hangs in a frame, with no rope. A weight is creeping down beside it.
          text: Holding the weight up puts off the count, and takes one person's whole strength. Letting it drop calls one now. Muffled, the bell still counts, but nobody is warned.
        - name: The discharge desk
          draw: [1 table far-wall]
          seen: An iron hand holds a **brand** over a desk, where a wrist would go. The brand is hot, and shows a nought.
          text: It does <damage 1d4>. The branded are never counted again, here or anywhere. They cannot be held, get no share when shares are counted, and are left behind by ferrymen.
      traps:
        - name: One over
          seen: The **chalk** here says 0, and is underlined so hard that the stone is scored.
          text: At the bell, the roof comes down a yard for each head over the number. All must <save dex> or take <damage 1d6>.
          avoid: Chalk up the party's number on entering.
        - name: The leg iron
          seen: An open **leg iron** lies on the floor, its chain slack. It has turned to face the party.
          text: It takes the last to leave the room by the ankle, for <damage 1>. Filing it off takes three noisy turns.
          avoid: Leave abreast, or put something with a face in it.
      dressing:
        - A number is chalked by the doorway, over the ghosts of thousands more.
        - A whisper goes round the room, once for each person, and stops.
        - A turnip with a carved face has been nailed up at head height.
        - Fingernails have scored the floor just inside the doorway.
      dungeon-treasures:
        - a turnkey's counting beads, of jet and gold (<coins 110>)
        - {text: "a silver death mask, worn by many living people (<coins 220>)", bulky: true}
