ideas:
  - name: The long siege
    tone: grim
    where: [fort, palace, forge]
    names: [the Unrelieved, Red and White, No Quarter]
    text: <founder> of <age> held this place for the White against the Red, and refused all terms. Both armies are dead, and still fight for it room by room.
    rule: >-
      Each room flies a flag: unless keyed, white if odd-numbered, red if even. Unseen archers shoot on entry, and each turn, at anyone wearing the other colour or both, who must <save dex> or take <damage 1d6>. Those wearing neither are shot if they draw weapons. A new flag, held three rounds, takes the room.
    tenants: [hobgoblin, orc, bandit, skeleton, wight, empty armour]
    folk:
      - Turning their coats in a doorway, red side out
      - Running a rolled flag towards <there>, behind a raised table top
      - Gleaning spent arrows, with their weapons tied into the sheaths
      - Scrubbing frantically at one who has bled on a white sash
    beasts:
      - Stuck with old arrows, some fletched red and some white
      - Tangled in a torn flag, and drawing shots from the empty air
      - Keeping low behind a barricade while a volley goes over
    traces:
      - A corpse lies in the doorway with one arm in a red coat. White arrows fill it.
      - This room has been taken so often that the flag's nail holes have joined up.
      - Scratched on the wall, DAY 9,000. RELIEF EXPECTED.
    clue: A herald's bones wear a note, THEY WOULD BOTH YIELD, IF NEITHER HAD TO GO FIRST.
    prize: the gold keys of the stronghold
    goal:
      name: The parley
      draw: [1 table centre, 2 banner wall]
      seen: Two dead commanders grip one ring of gold **keys** across a table. A red flag stands behind one, and a white behind the other.
      text: Lower both flags in the same instant, and they let go the keys (<prize.worth>) and all shooting ends. Lower one alone, or pull at the keys, and the losers' last volley does <damage 2d6> to all who fail to <save dex>.
    pieces:
      ruins:
        - id: peace-undelivered
          text: Peace was signed in the second year, and the messenger was shot by both sides.
          traces: [A messenger's satchel is pinned to the wall by two arrows. The seal is whole., A soldier's belt has nine extra holes and tooth marks at the end.]
      entrances:
        - {id: stuck-ram, opening: gate, text: "A ram is jammed in the broken gate. Red and white rags hang from it, and fresh arrows stand in the turf."}
      dungeon-hooks:
        - {id: levy, text: "Each spring a red or a white sash is found on some farm boy's bed, and he walks here in his sleep. A mother wants the war ended."}
      tenancies:
        - name: The turncoats
          kind: band
          unless: [undead, spirit, construct, fiend]
          who: <tenants.who> (<tenants.room>) strip the fallen of both armies, in coats that are red on one side and white on the other. The dead have begun to remember faces.
          want: Fresh faces to carry flags for them, and open a road of one colour to <goal>.
          seat: Their leader, <tenants.leader>, is now shot at in either colour, and cannot leave this room. They lend a coat to each volunteer, and do not say that it works only ten times.
          lair:
            name: The flagless room
            draw: [1 fire centre, 1 rack wall]
            seen: The flag's **bracket** has been chiselled out of the wall. Coats hang all round, red outside and white within, much darned.
            text: Neither army holds this room, and nobody is shot here. Any flag raised in it would end that.
            hides: Under a stack of stripped breastplates
          token:
            seen: A herald's green **tabard** hangs on a spear. There is not one arrow in the wall behind it.
            text: Neither side shoots its wearer, until that person strikes a blow. <tenants.leader> would give the whole hoard for it.
          traces: [A row of dead soldiers has been stripped of boots and teeth., A two-sided coat lies here with six holes in the back.]
          says: There's good pay at <dungeon>, <here.way>, just for carrying a flag down a passage.
          fact: True. <tenants.who> there have seldom had to pay it.
        - name: The two recruits
          kind: quarrel
          who: <tenants.who> (<tenants.room>) put on white to be safe, and <other.who> (<other.room>) put on red. They came as friends. Now each has dead to avenge.
          want: Each wants the other's room taken, so that the archers will do the killing.
          seat: Their leader, <tenants.leader>, sits under a white flag, and has begun to remember battles fought centuries ago. They offer a third of their hoard for a white flag raised in <other.room>.
          other: <other.leader> sits under a red flag, and keeps a place laid for the friend who now leads the enemy. They would talk, if shown the corpses in <token>.
          lair:
            name: The war room
            draw: [1 table centre]
            seen: A **plan** of the place is scratched on a table, with a chip of brick or bone in each room. The chips slide by themselves.
            text: It shows who holds every room, and omits secret doors.
            hides: In a pay chest, under dead men's sashes
          token:
            seen: Two fresh **corpses** lie hand in hand, one in a red sash and one in a white.
            text: One was carrying the other to shelter when the unseen archers shot both. Each of the two bands blames the other for it.
          traces: [A new sash has been cut from a shirt and dyed with brick dust., Two names are carved inside one ring. One has been hacked out.]
          says: Two bands went into <dungeon>, <here.way>, sworn to share alike, and fell out over gold.
          fact: False. They put on different colours, and the old war did the rest.
      rooms:
        - name: The barricade
          draw: [1 rubble centre]
          seen: A **barricade** of beds crosses the floor. One face bristles with red arrows, and the other with white. One is still quivering.
          text: Anyone crouched against it cannot be shot. The room's flag is two rounds' run away, across open floor.
          hides: In a bolster at the barricade's heart
          folk: Pulling out arrows and tying them in dozens
          beast: Denned inside the barricade
        - name: The surgeons' truce
          draw: [1d2+1 bed wall]
          seen: Skeletons in red and white share the cots. The **flag** over them has been wrapped in bandages until no colour shows.
          text: Nobody is shot while it stays covered. The same trick quiets any room for an hour, before unseen hands undo it.
          hides: In the surgeon's bucket
          folk: Unwinding a bandage from a dead man's leg
          beast: Under a cot, among the sawn bones
        - name: The dye vat
          draw: [1 cauldron centre]
          seen: White sheets are piled beside a **vat**, and red flags hang above it to dry. Prisoners' shackles are bolted round the rim.
          text: The red dye was prisoners' blood. Three flags of each colour can be taken. A white sash that is bled on counts as both.
          hides: Under the crust in the vat
          folk: Tearing a sheet into sashes
          beast: Licking the rim of the vat
        - name: The last rations
          draw: [1 table centre, 1 barrel corner]
          seen: A boot has been cut into sixty equal **portions**, and laid out on a white cloth. Unseen people shuffle in a queue.
          text: Lay down a day's real food, and the White will warn the giver of the next trap or ambush, by a whistle.
          hides: Under the false bottom of the flour barrel
          folk: Eating with their back turned
          beast: Nosing in the empty barrel
        - name: The sap
          draw: [1 pit wall]
          seen: A **tunnel** comes up through the floor, choked with skeletons in red. Those in white lie on top, head downwards.
          text: Digging goes on below. Shout the name of a room down it, and the Red raise their flag there within the hour.
          hides: In the foremost sapper's basket
          folk: Lying with an ear to the floor
          beast: Down among the sappers' ribs
        - name: The spies' beam
          draw: [1 gallows centre]
          seen: Five bodies hang from a **beam**, each in a red sash and a white. Arrows of both colours still thud into them.
          text: They draw every shot in the room. One cut down and carried upright does the same elsewhere, for three volleys.
          hides: In a hanged man's boot
          folk: Working a sash loose with a pole
          beast: Waiting underneath for something to drop
        - name: The ensigns
          draw: [1 banner centre, 1 bones scattered]
          seen: The **flag** here is planted in a mound of skeletons, red and white in layers. Each has a hand stretched up towards the pole.
          text: Climbing takes two rounds. Anyone not in the flag's colour must <save str> or be held by the hands for a turn.
          hides: With the lowest ensign of all
          folk: Prising a ring from a raised hand
          beast: Burrowed between two layers
        - name: Between the lines
          draw: [1 cart centre]
          seen: Arrows stand in the floor as thick as barley, red and white. A bare **path** winds through, trodden by people carrying buckets.
          text: Both sides let water carriers pass. Anyone with a full bucket in each hand is safe in any room. Two buckets remain.
          hides: In the bed of the water cart
          folk: Walking very slowly, with two buckets
          beast: Drinking from a dropped bucket
      specials:
        - name: The drum
          draw: [1 drum centre]
          seen: A war **drum** has a red head and a white. Dust lifts in ranks all round it, as if from feet marking time.
          text: Beat one head, and that side storms each adjoining room and raises its flag. Everyone there must <save dex> or take <damage 1d6>. After three turns the other side storms this room in answer. The drum then stays silent for a day.
        - name: The dead captain's place
          draw: [1 throne far-wall]
          seen: A camp **chair** stands empty, with a red helmet and a white on its arms. Unseen heels click together when anyone nears it.
          text: Whoever sits and puts on a helmet commands that side's archers in any room that they hold, and may pick their targets or stay their hands. The helmet will not come off until the siege ends, and the other side always shoots its wearer.
      traps:
        - name: False colours
          seen: The **flag** here is dripping. The other colour shows along its hem.
          text: It has been painted over. The archers wait until the party is well inside, then shoot all who dressed to match it, for <damage 1d6> with no save.
          avoid: Trust the hem, or go unmarked with weapons sheathed.
        - name: The kettle
          seen: A **kettle** of sand glows in the roof. A whisper asks, "Who do you stand for?"
          text: Any answer but the colour of this room's flag tips it, as does silence. All beneath must <save dex> or take <damage 1d6> and strip off their armour.
          avoid: Look at the flag, and name its colour.
      dressing:
        - Bowstrings creak in the empty corners, and follow whoever is armed.
        - A sash hangs on a nail, red on one side and white on the other.
        - Under the flag, an unseen sentry coughs and stamps his feet.
        - Two skeletons, in red and in white, still have each other by the throat.
      dungeon-treasures:
        - a bag of square siege coins, cut from dinner plates (<coins 130>)
        - {text: "a gold crown for the first over the wall, with an arrow through it (<coins 240>)", bulky: true}
