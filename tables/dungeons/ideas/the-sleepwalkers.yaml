ideas:
  - name: The sleepwalkers
    tone: grim
    where: [library, prison, wizard, fort]
    names: [the Long Vigil, Wakeful, the House of Tied Ankles]
    text: <founder> of <age> could not sleep, and found a way to take the sleep of others. Whoever dozes here gets up and goes to give it.
    rule: Anyone who sits or lies down for a turn must <save wis> or sleep. Sleepers walk to the prize by the shortest way, one room a turn, and lie down there. Doors open for them, traps hold still and nothing attacks them or anyone holding their hand. It takes <damage 1> to wake them.
    tenants: [cultist, goblin, bandit, ghost, king's nightmare]
    folk:
      - Red-eyed and stumbling, each pinching the one in front
      - Following a sleeper on a leash towards <there>
      - Singing a hoarse round, and slapping whoever misses their turn
      - All asleep and walking but one, who is trying to hold the rest back
    beasts:
      - Plodding blindly towards the prize, and bumping along the wall
      - Staggering with weariness, and starting at nothing
      - Trailing a chewed tether, and swaying on the spot
    traces:
      - A rope is tied to a spike. The loop at its other end was neatly undone.
      - Bare footprints lead from a bedroll towards the prize. The boots are still here.
      - Scratched many times over, in worsening letters, I AM AWAKE.
    clue: Scratched by a spike, WAKE THE OTHERS FIRST. THE OLD ONE HAS NO SLEEP WITHOUT THEM.
    prize: a sleeping mask of gold and moonstones
    goal:
      name: The great bed
      draw: [1 bed centre]
      seen: <founder> sleeps smiling in a gold **mask**. Withered sleepers lie round the bed in rings, with their heads towards it. Six still breathe.
      text: Prick those six awake, and <founder.first> wakes, screams and falls to dust. The mask (<prize.worth>) is then free, and sleep here is only sleep. Whoever touches it sooner is drained by a lifetime's weariness, for <damage 2d6>.
    pieces:
      ruins:
        - id: nine-days
          text: The household stayed awake for nine days, and went in together on the tenth.
          traces: [Slippers lie in a line where they were walked out of., A duty list for waking one another ends with a single name.]
      entrances:
        - {id: bare-feet, opening: arch, text: "A path worn by bare feet leads in under the arch. Scraps of nightshirt hang on the thorns beside it. Everyone yawns."}
      dungeon-hooks:
        - {id: bedpost, text: "A shepherd once dozed outside this place, and his wife has tied him to the bed ever since. Last night he undid the knot. He will be in <goal> by now."}
      tenancies:
        - name: The leash men
          kind: band
          unless: [undead, spirit, fiend, construct]
          who: <tenants.who> (<tenants.room>) loot in safety by holding a sleeper's hand. They have woken three sleepers too late, and nobody will volunteer.
          want: A stranger to do the sleeping. They promise a jab with a pin in good time.
          seat: Their leader, <tenants.leader>, has not slept for five nights, for fear of being used, and talks to people who are not there. Guests get the only chair and a warm drink.
          lair:
            name: The standing camp
            draw: [1 throne centre]
            seen: "**Harnesses** hang from the roof, with the floor worn hollow under each. There is one soft chair, with a leash on its arm."
            text: A sleeper in a harness walks on the spot, and wakes rested. The buckles are at the back, where only a friend can reach.
            hides: In the stuffing of the chair
          token:
            seen: A **hatpin** is stuck in the wall, through a scrap of paper.
            text: The paper says, I COULD HAVE WOKEN HIM AND THE CHIEF SAID WAIT. MORE FOR THE REST OF US. Shown this, the band turns on <tenants.leader>.
          traces: [Booted tracks go side by side with bare ones., A cup of warm milk and poppy has been left on a ledge.]
          says: There's work at <dungeon>, <here.way>, that you can do in your sleep.
          fact: True. <tenants.who> follow a sleeper past the traps, and do not always wake them.
        - name: The night nurse
          kind: haunting
          unless: [late procession, walled-up host, black dog, king's nightmare, unburied king, myling, afterword]
          who: <other.a> walks from <other.room>. It put the household to bed, and cannot rest while anyone is up. <tenants.who> (<tenants.room>) are hiding from it with wax in their ears.
          want: It wants everyone asleep. They want to fetch a friend back from <goal>.
          rule: Humming is heard a round before it comes. All who stay to listen must <save wis> or sleep, even standing. It attacks whoever wakes a sleeper, and passes by anyone who walks with shut eyes.
          seat: Their leader, <tenants.leader>, keeps a tack in each boot, and has to be spoken to in signs. They trade earwax and pins for any help.
          other: It turns down the beds, over and over. Nobody has ever told it that it may go to bed itself. Told so with the bell from <token>, it lies down for good.
          lair:
            name: The turned-down beds
            draw: [2 bed wall]
            seen: Clean **beds** stand ready, one for each of the party, with the covers folded back. A hard stool stands beside them.
            text: The beds are warm. Anyone who so much as sits on one sleeps at once, with no save.
            hides: Folded away with the clothes of those who went to bed
          token:
            seen: A small silver **bell** lies on a tray, with its clapper tied.
            text: It is engraved THAT WILL BE ALL. One ring sends <other.who> back to its room for an hour.
          traces: [Someone's armour has been folded in a neat pile with the boots on top., A lullaby hangs in the air here for a moment after any noise.]
          says: If you hear singing in <dungeon>, <here.way>, shut your eyes and keep walking.
          fact: Good advice. What sings there leaves sleepwalkers alone, and cannot tell a sham.
      rooms:
        - name: Dormitory
          draw: [1d2+1 bed wall]
          seen: Every **bed** has a rope on its post, and every rope has been untied. Bare footprints lead away, all in one direction.
          text: Sleepers can undo any knot. One bed has a riveted chain instead, which held. A hammer and six rivets lie on the pillow.
          hides: Under the mattress of the chained bed
          folk: Tying a fifth knot on top of four
          beast: Under a bed, twitching and jerking awake
        - name: The waking desk
          draw: [1 lectern centre]
          seen: A standing **desk** has a spike under the reader's chin. The journal on it slides into a scrawl, and off the page.
          text: The journal says, FOLLOWED ANNA ASLEEP. LOCKS OPENED. THE BLADES LET US BY. The way to <goal> is sketched below.
          hides: Inside the desk
          folk: Reading, with the spike drawing blood
          beast: Swaying against the desk's leg
        - name: The brewing room
          draw: [1 cauldron wall]
          seen: Black **grounds** are heaped waist high round a kettle. Nails stick up through every seat. A sign says STAY AWAKE.
          text: There is enough for five cups. Each prevents sleep for six hours, and makes the hands shake, with <attack -1> for missiles.
          hides: Deep in the grounds
          folk: Chewing the grounds dry
          beast: Running round and round the kettle
        - name: The treadwheel
          draw: [1 wheel centre]
          seen: A **treadwheel** has a pillow strapped inside it at head height. A skeleton in a nightshirt lies at the bottom.
          text: A sleeper can walk here all night, and wake rested. Somebody else must wake them. Nobody woke this one.
          hides: In the wheel's hub
          folk: Oiling the axle, and yawning
          beast: Trudging in the wheel
        - name: The worn corner
          draw: [1 body wall]
          seen: A dead **sleepwalker** leans into the wall, in a pen of heavy benches. His feet have worn two troughs in the floor.
          text: His friends penned him in and went for help. He faces exactly towards <goal>, and wears a good ring (<coins 30>).
          hides: In his nightcap
          folk: Taking a bearing from the dead man's nose
          beast: Under the benches
        - name: The candle clock
          draw: [1 table centre]
          seen: Marked **candles** hang over a couch, with a pellet of lead set in each. The nightshirt there is dotted with burns.
          text: Each drops hot lead after a set number of turns, and wakes a sleeper. Four remain, with a cuff for wearing one.
          hides: Under the couch's bolster
          folk: Measuring a candle against a thumb
          beast: On the couch, fighting sleep
        - name: The sentries
          draw: [1 rack wall]
          seen: Spears and **helmets** lie in a row, dropped from attention. Dragging footprints lead away, in step. One chinstrap is lined with tacks.
          text: Whoever wears the tacked helmet is woken by their own nodding, at no cost, and so can sit or lie down safely, though never rest.
          hides: In the sergeant's helmet
          folk: Leaning on a spear, point under chin
          beast: Nodding among the helmets
        - name: The mural
          draw: [1 bones scattered]
          seen: A mural shows people in nightgowns walking unharmed among wolves and swords. Below it lies a **man** killed by a crossbow.
          text: He clutches a cuff torn from a sleepwalker's nightgown. He wrote in his blood, NOTHING HARMED ME WHILE I HELD HER HAND.
          hides: In the dead man's satchel
          folk: Tying one wrist to a sack, for practice
          beast: Beneath the painted wolves
      specials:
        - name: The jars of sleep
          draw: [1 shelves wall]
          seen: Grey fluff stirs in rows of **jars**, each labelled with a name and a number of nights. A snore comes from one.
          text: Five are still sealed. Breathed slowly, one gives a night's rest in a round, with a stranger's dreams. Smashed, it makes all within ten feet <save wis> or sleep and walk. Each use kills one of the sleepers in <goal>.
        - name: The listening couch
          draw: [1 bed centre]
          seen: A **couch** has iron anklets at its foot, and a stool and inkpot at its head. Pages of sleep talk cover the floor.
          text: A sleeper locked here speaks with the voice of <founder>, and truly answers one question a turn about this place. After the third answer the anklets spring open, and the sleeper runs.
      traps:
        - name: The blades for the waking
          seen: Bare **footprints** pass straight between two slots in the floor. Booted ones end there, in a stain.
          text: Blades spring up at anyone who is awake, who must <save dex> or take <damage 1d6>.
          avoid: Cross holding a sleeper's hand, or carrying any sleeping creature.
        - name: Poppy down
          seen: Grey **down** lies ankle deep across the floor. A rat is walking out of it, fast asleep.
          text: A brisk step raises it. Everyone must <save con> or sleep where they stand, drop what they hold, and sleepwalk towards the prize.
          avoid: Wet it, or shuffle through with covered mouths.
      dressing:
        - A line of sleeping mice walks across the floor, nose to tail.
        - DO NOT LIE DOWN is daubed here, above an empty blanket.
        - Tacks have been glued to everything that anyone might sit on.
        - A bare footprint points towards the prize. It makes one yawn to look.
      dungeon-treasures:
        - a gold bracelet with a spring that pricks the wrist every minute (<coins 130>)
        - {text: "a silk nightgown sewn with tiny silver warning bells (<coins 170>)", bulky: true}
