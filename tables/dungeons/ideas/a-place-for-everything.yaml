ideas:
  - name: A place for everything
    tone: wry
    where: [palace, wizard, library]
    names: [Spick Hall, the Well-Kept House, Neverdust]
    text: <founder> of <age> could not keep servants, and so taught the house to tidy itself. It has never been told to stop.
    rule: A room left unwatched for a turn is tidied. Doors are shut, traps reset, spikes pulled, and anything dropped goes to the prize's room. But whatever bears a label is put where the label says, on the same floor, locks notwithstanding. That includes people, if they lie still with their eyes shut.
    tenants: [sweeping engine, tidy ghost, goblin, construct]
    unless: [ooze]
    folk:
      - Staring hard at their camp in shifts, so that it will still be there
      - Looking for a companion who dozed off near <there>
      - Unwillingly clean, with their hair parted
      - Writing THIS GOES HERE on everything that they own
    beasts:
      - Washed, brushed, and wearing ribbons
      - Returning to <there> with nest stuff, for the ninth time today
      - Lined up in order of size, and only now coming to
    traces:
      - A dead adventurer has been folded, and his arrows arranged beside him by length.
      - A sampler reads, A PLACE FOR EVERYTHING, AND A LABEL TO SAY WHERE.
      - The party's footprints are gone, and a mat has appeared.
    clue: A housekeeping note says, NEVER TOUCH THE HEAP. LABEL WHAT YOU WANT AND LOOK AWAY.
    prize: the housekeeper's chain of golden keys
    goal:
      name: Miscellaneous
      draw: [1 hoard centre]
      seen: Everything ever dropped here is stacked in one flawless **heap**, to the roof. A chain of gold keys peeps out near the bottom.
      text: Pulling the keys (<prize.worth>) brings it all down, and everyone must <save dex> or take <damage 2d6>. Tie a label to them and look away for a turn, and they are delivered, polished. The party's own lost things are on top.
    pieces:
      ruins:
        - id: put-away
          text: One afternoon its owner fell asleep in the wrong chair, and has not been found since.
          traces: [A pair of slippers is warmed every evening for nobody., A search party's chalk arrows have been moved into one neat column.]
      entrances:
        - {id: scrubbed-step, opening: door, text: "The wilderness stops dead at a scrubbed white step. Dead leaves are stacked beside it in piles of ten. There is a boot scraper."}
      dungeon-hooks:
        - {id: courier, text: "A courier napped here wearing a satchel marked FOR THE TREASURY. His employers want the satchel, and his mother would like the courier."}
      tenancies:
        - name: The slovens
          kind: band
          unless: [undead, spirit]
          who: <tenants.who> (<tenants.room>) came to wreck the place, and have wrecked it daily for two years. It has become personal.
          want: To leave one stain that is still there in the morning.
          seat: Their leader, <tenants.leader>, has guarded a ring left by a mug for nineteen days, by never letting it go unwatched. Anyone who takes a shift is a friend. Anyone who blocks the view is not.
          lair:
            name: The last mess
            draw: [1 table centre, 1 rubble corner]
            seen: Filth is heaped in the middle of the room, with stools facing it. On top is a table, with a **ring** left by a mug.
            text: The band watches it in shifts. One turn of darkness would let the house clean away ring, filth and all.
            hides: In the filth, labelled LEAVE THIS ALONE
          token:
            seen: A rotten **cabbage** sits on a velvet cushion, dusted and untouched.
            text: Its label says ORNAMENT, and the house respects that. <tenants.who> have not thought of this. They would pay half their hoard for the idea, and then have nothing to live for.
          traces: [A rude word on the wall has had its spelling corrected., A smashed chair has been glued so often that it is mostly glue.]
          says: <dungeon>, <here.way>, has been sacked six hundred times.
          fact: True. It was all put straight by morning.
        - name: The two removers
          kind: quarrel
          who: <tenants.who> (<tenants.room>) and <other.who> (<other.room>) make war by labelling each other in their sleep. Nobody has struck a blow in months, or woken where they lay down.
          want: Each wants the other put out with the ashes. Both are running out of labels.
          seat: Their leader, <tenants.leader>, once woke in the flour bin, and now sleeps standing up. They pay <coins 80> to have a label pinned on the chief in <other.room>.
          other: Only one of them can write, and is guarded like a king. His writing is so bad that three enemies meant for the pit woke up in a pie.
          lair:
            name: The unmade beds
            draw: [1d2+1 bed wall]
            seen: The **beds** are roped to the floor, and there is a mirror for checking one's back. Every pillow is labelled STAYS HERE.
            text: The newest label on a thing wins. Under one pillow is a stolen one, reading MOAT.
            hides: In a bolster, labelled on all six sides
          token:
            seen: A **box** of ivory labels sits exactly in the middle of a shelf.
            text: There are twenty, with a pen. They stick to anything, and cannot be felt by the wearer. Either side would win the war with them in a night.
          traces: [A torn label reads DOWN THE WE., Someone has been put away on a high shelf here and has climbed down.]
          says: Go to sleep in <dungeon>, <here.way>, and you wake up in a cupboard.
          fact: Often true. <tenants.who> and <other.who> label any sleeper that they find.
      rooms:
        - name: The label room
          draw: [1 table centre]
          seen: Blank **labels** hang in bunches over a desk. The desk is labelled DESK, HERE. The ink is labelled ON DESK.
          text: A dozen can be taken. A room's name or a fair description will do as an address. Vague ones count as dropped.
          hides: In a drawer labelled NOT THIS ONE
          folk: Asking how to spell dungeon
          beast: Tangled in string, and labelled OUT
        - name: The scene of the battle
          draw: [1 bones wall]
          seen: Twelve people died fighting here. Their **bones** have been sorted by kind, and their weapons hung up by size.
          text: The teeth are in a jar, gold ones on top (<coins 30>). The spears have been sharpened, and the poison on one renewed.
          hides: Filed among the skulls
          folk: Trying to reassemble an uncle
          beast: Taking a thigh bone from the bottom of the stack
        - name: The mending basket
          draw: [1 crate wall]
          seen: A **basket** is labelled MENDING. On top lie a darned mail shirt and a vase with a thousand hairline joins.
          text: Anything left in it unwatched for a turn is repaired, in pink wool where possible. A person regains 1d4 <term hp>, once.
          hides: Under the odd socks
          folk: Sitting in the basket with eyes shut
          beast: Curled in the basket, with one part darned
        - name: The tunnel that was
          draw: [1 rubble wall]
          seen: A **skeleton** with a worn-out pick sits by a spotless wall. His tally of days has been tidied into a square.
          text: His diary says that the house refilled his tunnel whenever he slept. It wonders whether labelling the hole would help. It would have.
          hides: In his lunch tin, washed
          folk: Having a go with the pick
          beast: Scratching a wall that will be fine by morning
        - name: Linen cupboard
          draw: [1 shelves wall]
          seen: Sheets are shelved in perfect squares. Among them lies a flat, clean **burglar**, long dead, whose shirt has a laundry mark.
          text: The mark says LINEN, and he was put away whenever he slept. Wearing the shirt brings a sleeper here from any room.
          hides: Between the best sheets, with lavender
          folk: Wiping a knife on a sheet, spitefully
          beast: Burrowed into the pillowcases
        - name: The laid table
          draw: [1 table centre]
          seen: A **table** is laid for twelve, with a ruler beside the forks. Each silver spoon has a tiny label, reading DINING TABLE.
          text: The spoons (<coins 48>) go home from any pack that is unwatched for a turn. Removing the labels has not occurred to anyone.
          hides: Under the cover of the butter dish
          folk: Stealing the same spoons again
          beast: Under the cloth, on a mat put there for it
        - name: Under the carpet
          draw: [1 tapestry centre]
          seen: The room is spotless, but its **carpet** rises in the middle to the height of a man's chest.
          text: The house sweeps its dirt under here, and is ashamed. Sleepers and stores beneath are never tidied. Mention the bulge, and doors slam.
          hides: Under the carpet, with everything else
          folk: Sitting on top of the bulge
          beast: Making a second bulge, which moves
        - name: Boot room
          draw: [1 bench wall]
          seen: Ninety pairs of polished **boots** stand in order of size. A gap has been left for each member of the party.
          text: The gaps are the right size. More gaps show how many others on this floor still wear boots, and how large the largest is.
          hides: In the toe of the biggest boot
          folk: Demanding their boots back from the ceiling
          beast: Chewing a boot, which is being replaced
      specials:
        - name: The inventory
          draw: [1 lectern centre]
          seen: A vast **book** lists the contents of the house, room by room. The party has been pencilled in, under Clutter.
          text: A turn's reading tells what is in any one room. Altering an entry works like a label, from here, on anything that lies still. After three alterations the house notices, and locks up the pen.
        - name: Spring cleaning
          draw: [1 bell wall]
          seen: A **bell pull** hangs under a glass cover. The card says, SPRING ONLY. HOLD ON TO SOMETHING.
          text: For one turn, watched or not, everything loose on this floor is taken up, beaten and washed. Creatures must <save str> or be put down in a random room, damp and unarmed. The labelled stay put. It works once a year.
      traps:
        - name: Beeswax
          seen: The **floor** has been polished nightly for centuries. A dent in the far wall has been polished too.
          text: Anyone moving faster than a shuffle must <save dex> or arrive at the dent, for <damage 1d6>.
          avoid: Shuffle, or scatter grit and keep an eye on it.
        - name: The coat stand
          seen: A **coat stand** leans towards the party. It holds several cloaks, and one still has shoulders in it.
          text: It takes the cloak of whoever passes, occupied or not. They must <save dex> or hang by the neck, for <damage 1d4> a round.
          avoid: Hand it a hat.
      dressing:
        - The cobwebs have been straightened.
        - Whenever everyone blinks at once, something is slightly more parallel.
        - A label on the floor says FLOOR.
        - The rubble has been dusted, and put back in order of size.
      dungeon-treasures:
        - {text: "a silver dustpan, with a brush of unicorn's tail (<coins 170>)", bulky: true}
        - {text: "a gold plate, polished so often that it can be read through (<coins 90>)", bulky: true}
