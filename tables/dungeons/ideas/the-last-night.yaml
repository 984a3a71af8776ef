ideas:
  - name: The last night
    tone: grim
    where: [palace, fort, smugglers]
    names: [the Red Supper, Once More, the Unbarred Door]
    text: The household of <founder> of <age> was murdered here in one hour, by its guests. Their pale ghosts live that hour over and over.
    rule: "Six turns repeat, heard everywhere: supper, song, goodnights, knock, killing, silence. Roll 1d6 for the first. At the killing, anyone not in an unstained hiding place must <save dex> or take <damage 2d6>. Most rooms have 1d4 such places. At supper the household's things return to where they were, mended and refilled."
    tenants: [bandit, smuggler, ghost, ghoul, black dog]
    folk:
      - Humming along with the song, and walking faster as it nears the end
      - Running for <there>, where they know of a clean cupboard
      - Gorging on a hot goose, the same one that they ate an hour ago
      - Fighting over a hiding place that will hold all but one of them
    beasts:
      - Squeezing into a gap in the wall, well before the knock
      - Waiting at a dry stain for it to turn wet
      - Scored all over with sword cuts, some healed and some new
    traces:
      - A bloodstain dries, fades and is gone. Within the hour it is back.
      - Chalked up, SUPPER, SONG, GOODNIGHT, KNOCK. BE HIDDEN BY THE KNOCK.
      - A looter lies among the pale dead, and does not get up when they do.
    clue: Chalked by a looter, THE CUP ALWAYS GOES BACK, UNLESS IT IS GIVEN. ASK DURING THE SONG.
    prize: the gold cup of welcome
    goal:
      name: The high table
      draw: [1 table centre]
      seen: A pale host lifts a gold **cup** to a row of smiling guests. The cloth in front of the host is slashed and sodden.
      text: During the song, <founder> can hear the living. Told of the plot with any proof, the host gives the cup (<prize.worth>), bars the door, and dawn comes. A thief is stabbed for <damage 2d6>, and the cup returns at supper.
    pieces:
      ruins:
        - id: never-told
          text: The killers gave out that it was plague, and their heirs hold the land today.
          traces: [A plague cross has been painted over a sword cut., A dropped glove bears the badge of a family that is still respected.]
      entrances:
        - {id: lit-door, opening: door, text: "Lamplight and the smell of roast goose come from a ruined doorway. The bar lies beside it, lifted off from within."}
      dungeon-hooks:
        - {id: the-page, text: "A dying lord has dreamed every night of a door that his ancestor knocked at. He will pay to have the household warned, and wants nobody told why."}
      tenancies:
        - name: The supper guests
          kind: band
          unless: [undead, spirit, construct, fiend]
          who: <tenants.who> (<tenants.room>) came here starving, and live on a supper that is served every hour. None has slept longer than five turns since.
          want: To keep the night from ending, since it is all the food that they have.
          seat: Their leader, <tenants.leader>, knows every clean hiding place, and trades them one at a time. They will kill to keep the letter in <token> from reaching the host.
          lair:
            name: The room that was missed
            draw: [1 chest wall, 1 bed wall]
            seen: Linen **presses** line the walls, with bedding in each and no blood on any. Goose bones lie ankle deep.
            text: There is one press too few for the band. The weakest has been using a stained one, and is covered in cuts.
            hides: Under the goose bones
          token:
            seen: A **letter** lies under a heavy stone. The stone is new, and has been put there very often.
            text: It warns the host that the guests wear mail. It came that evening and was never opened. It returns here at each supper.
          traces: [A clean cupboard is marked with a chalk tick and the word MINE., Someone has fallen asleep in the open here and been killed.]
          says: There's a hot dinner for anyone at <dungeon>, <here.way>, at any hour.
          fact: True. <tenants.who> live on it, and hide before the killing that follows.
        - name: The one who lifted the bar
          kind: haunting
          unless: [black dog, king's nightmare, late procession, walled-up host, myling, unburied king, afterword]
          who: <other.a> walks from <other.room>. It was the servant who let the killers in. <tenants.who> (<tenants.room>) have learnt to keep out of its way.
          want: It wants to be stopped, and cannot stop itself. The squatters want one whole night's sleep.
          rule: It sets out at the goodnights, to answer the knock, and fights whatever is in its way. If it is held up for a whole turn, there is no killing that hour.
          seat: Their leader, <tenants.leader>, once kept <other.who> from answering the knock, and lost an arm. They have noticed that it always pauses outside <token>.
          other: It counts its pay over and over, saying that they promised to hurt nobody. Shown the shawl from <token>, it sits down, and never answers the knock again.
          lair:
            name: The porter's corner
            draw: [1 bench wall]
            seen: A **candle** burns beside a stool and a packed bundle. It is scored in six bands, and grows tall again whenever it gutters.
            text: It tells the turn of the night exactly, even if carried off, until it returns here at supper.
            hides: In the bundle, the price of the door, and all that has been dropped here since
          token:
            seen: A blue **shawl** is caught on a nail, with a sword cut through it.
            text: It was the servant's sweetheart's, who was meant to be away that night. A note pinned inside says, STAYED TO SURPRISE YOU.
          traces: [One track is worn through the dust by feet going on tiptoe., A barricade has been built here many times and torn down from inside.]
          says: Nobody could have got into <dungeon>, <here.way>. It must have been sorcery.
          fact: False. A servant opened the door, and still does.
      rooms:
        - name: The kitchen
          draw: [1 hearth wall, 1 table centre]
          seen: A pale cook bastes a real **goose**, with her throat already marked. There is blood under the table, and none in the flour bin.
          text: It feeds four, and is whole again each supper. The flour bin safely hides two. The cook always hides under the table, and dies.
          hides: At the bottom of the flour bin
          folk: Waiting by the spit with a plate
          beast: Under the spit, catching the fat
        - name: The musicians
          draw: [1 dais wall, 1 drum on]
          seen: Three pale **fiddlers** tune, play, pack up and die, over and over. The same string snaps each time.
          text: They will follow a living player. Keeping the song going takes <check cha> each turn, and puts off the killing everywhere.
          hides: In a fiddle case
          folk: Mouthing the last verse
          beast: Inside the split drum
        - name: The guests' cloaks
          draw: [1 rack wall]
          seen: Fine **cloaks** hang in a row, wet with that night's rain. Each has a white sprig pinned on, and hides an empty scabbard.
          text: The killers pass over anyone who wears a sprig. There are three, and they return here at supper. A scabbard is proof of the plot.
          hides: In the lining of the finest cloak
          folk: Unpinning a sprig, with an ear cocked for the song
          beast: Behind the hems of the cloaks
        - name: Hide and seek
          draw: [1 chest wall, 1 bed wall]
          seen: A pale boy climbs into a **chest**, giggling, and pulls down the lid. Everything else here is slashed and bloody. The chest is clean.
          text: The boy survived in it. It hides one person from the killing, who must <save int> or cry out and be found.
          hides: In the chest, under the dressing-up clothes
          folk: Measuring the chest against their own legs
          beast: Scratching at the chest's lid
        - name: The drugged watch
          draw: [1 table centre, 1 barrel corner]
          seen: Pale guards toast the guests from a gift **cask**, yawn, and lay their heads on the table. Each neck has a red line ready.
          text: A cupful brings an hour's sleep, unless the drinker can <save con>. Spill it at supper, and the guards keep this room safe from the killing.
          hides: In the sergeant's pouch
          folk: Filling a flask at the cask, and not drinking
          beast: Snoring under the tap
        - name: The wall that breaks
          draw: [1 rubble wall]
          seen: Axe cuts open in a **cupboard** by themselves, splinter by splinter, and later close. A pale woman stands with her back to it.
          text: It lies open only in the silence after the killing. Accounts inside show the guests' huge debt, and are proof of the plot.
          hides: In the cupboard, which lies open only in the silence
          folk: Waiting by the cupboard with a sack
          beast: Sniffing at splinters as they crawl home
        - name: The curtain
          draw: [1 tapestry wall]
          seen: A thick **curtain** would hide six people. A row of sword holes runs across it at belly height, and begins to bleed each hour.
          text: Anyone standing behind it is hit with no save. The floor below the holes is clean, and those who lie flat are missed.
          hides: Sewn into the curtain's hem
          folk: Putting a finger through each hole
          beast: Lying flat along the curtain's foot
        - name: The washing of hands
          draw: [1 trough wall]
          seen: Pale men in mail rinse their arms at a **basin**, and fade. The water clears, and waits for them to come again.
          text: They are the killers, who wash here after each killing. Their talk gives away one hidden door or hoard in this place.
          hides: In the basin, where a killer dropped it
          folk: Drinking quickly, while the water is clear
          beast: Lapping at the pink water
      specials:
        - name: The hourglass
          draw: [1 hourglass centre]
          seen: A tall **hourglass** is marked with a dish, a fiddle, a candle, a fist, a knife and a blank. Its sand is red.
          text: Shaking it hurries the night on by one turn, and laying it down holds the present turn for three. The killing can be called or held like any other. Whoever handles it ages a year. It rights itself at supper.
        - name: The empty place
          draw: [1 table centre]
          seen: Pale diners beckon towards one empty **chair**. Its guest never came, and its cushion is the only one unstained.
          text: Whoever sits is taken for that guest, and may ask the diners three questions about the place. They also rise healed of 1d6 <term hp>. From then on the killers look for them by name, and no hiding place serves twice.
      traps:
        - name: The crossbow bolt
          seen: A pale **man** is pinned to the wall by a bolt. It strikes him again and again.
          text: This death repeats every few breaths. Whoever passes in front of him must <save dex> or take <damage 1d6>.
          avoid: Duck, or cross just after he is struck.
        - name: The lamp that fell
          seen: A **lamp** swings from a fraying cord, over a round scorch with the shape of someone in it.
          text: It falls at the knock, or if brushed. All near must <save dex> or burn for <damage 1d6>. At supper it hangs again.
          avoid: Keep off the scorch, or take the lamp down each hour.
      dressing:
        - A pale maid hurries through with a jug, as she does every hour.
        - A bloody handprint slides down the wall, and later slides back up.
        - One alcove is splashed with blood. The one beside it is clean.
        - A dropped cup gathers its pieces, rises, and waits to be dropped.
      dungeon-treasures:
        - a killer's dagger with a garnet hilt, dropped and never missed (<coins 150>)
        - {text: "a guest's gift of silver spoons, in a box with a slot for a knife (<coins 120>)", bulky: true}
