ideas:
  - name: The true glass
    tone: wondrous
    where: [palace, wizard, library]
    names: [the Silvered House, Widdershins, the Left-Hand Halls]
    text: <founder> of <age> moved this house into its mirrors, to keep it from time. There it is still whole and lamplit. The ruin is only its reflection.
    rule: Every room has a mirror, and a carried one works too. While you watch yourself in one, you can touch whatever it shows, and pass through any rubble, rust or trap that it does not. You move at half speed, and fight with <term disadvantage>. Things taken from the glass last while someone watches them there.
    tenants: [spirit, fey, thief]
    folk:
      - Walking backwards in a line, behind one who holds up a hand mirror
      - Eating from empty hands, with their eyes fixed on the glass
      - Carrying a tall mirror towards <there>, wrapped in a quilt
      - Seated at ease on nothing, in chairs that only the mirror shows
    beasts:
      - Staring into the mirror, and wading through a fallen beam as if it were smoke
      - Lying on bare stone, on the spot where the mirror shows a hearthrug
      - Stalking a peacock that is only in the glass
    traces:
      - The mirror shows fresh rushes on this floor, and the air near it smells of them.
      - All the carved writing here runs backwards. In the mirror it reads WELCOME HOME.
      - A servant crosses the mirror with a lamp, and steps politely round your reflection.
    clue: Written backwards on the wall, DO NOT REACH FOR MY GIFT. WATCH THE GLASS, AND HOLD OUT YOUR HANDS.
    prize: a hand mirror framed in moonstones
    goal:
      name: The first mirror
      draw: [1 mirror far-wall, 1 throne centre]
      seen: A rotten chair faces a vast **mirror**. In the glass <founder> sits in it, alive, offering a hand mirror. A dull copy lies on the real seat.
      text: The copy is a shell of razor glass, and bursts when touched, for <damage 2d6>. Kneel, watching your reflection, with your hands held open. The true one (<prize.worth>) is laid in them, and stays when you look away.
    pieces:
      ruins:
        - id: left-behind
          text: Those who were left outside to polish the mirrors grew old, and had no heirs.
          traces: ["A polishing rag lies by a skeleton. In the glass, someone has laid flowers there.", The mirror here is clean only as high as a bent back could reach.]
      entrances:
        - {id: pool-gate, opening: arch, text: "A broken arch stands over a still pool. In the water the arch is whole, with banners flying and every lamp lit."}
      dungeon-hooks:
        - {id: lost-reflection, text: "A girl sheltered here from the rain, and came home without her reflection. She is growing faint. It was last seen dancing, near <goal>."}
      tenancies:
        - name: The guests of the glass
          kind: band
          who: <tenants.who> (<tenants.room>) live like lords in the mirrors, on food that vanishes when they look away. They are starving, and do not feel it.
          want: To cross over for good. They will pay well for unbroken mirrors.
          seat: Their leader, <tenants.leader>, is in rags, and in the glass wears ermine. Visitors are heard only if they address the reflection. The smell of real cooking draws off half the band.
          lair:
            name: The state bedroom
            draw: [1 mirror wall, 1 bed centre]
            seen: Stolen **mirrors** lean in a ring round a heap of wet straw. In every one it is a bed with golden curtains.
            text: Whoever falls asleep in the straw, watching, wakes cold but healed of 1d6 <term hp>.
            hides: Under a fallen slab, which is not there for anyone watching the glass
          token:
            seen: A plain tin **plate** has been polished bright, and then turned to the wall.
            text: It came from outside, and is the one mirror here that shows things as they are. Any of the band who looks in it asks to go home.
          traces: ["A belt lies here, with five new holes cut in it.", A nose has left a greasy mark on the mirror.]
          says: They dine off gold every night at <dungeon>, <here.way>.
          fact: True, in the mirrors. <tenants.who> there are skin and bone.
        - name: The one shut out
          kind: haunting
          unless: [afterword, late procession, walled-up host, black dog, king's nightmare]
          who: <other.a> wanders from <other.room>. It was away on the day that the house moved, and has no reflection. <tenants.who> (<tenants.room>) go about with mirrors tied to their wrists.
          want: It wants to be let in. They want it stopped before it has broken every glass.
          rule: It cannot touch anyone who is watching a mirror. In each room it knocks on the glass, waits three rounds for an answer, and smashes it.
          seat: Their leader, <tenants.leader>, has not dared to look straight at anything for a month. They lend one mirror to anyone who will visit <token>.
          other: It sits fitting splinters together. Led to the glass in <token>, it steps through, and this side has peace.
          lair:
            name: Room of splinters
            draw: [1 rubble scattered]
            seen: The floor is ankle deep in broken **mirror**. Each piece shows a scrap of a bright room, and none shows the same one.
            text: No piece is big enough to watch yourself in. A turn of fitting makes one that is.
            hides: In a travelling trunk, still corded from the journey home
          token:
            draw: [1 mirror wall]
            seen: A narrow **mirror** hangs behind a dust sheet. In it a figure in travelling clothes stands waiting, with nobody to cast it.
            text: This is the missing reflection, and it points the way to its owner. Two people can carry the glass.
          traces: ["A frame hangs empty, with knuckle marks in the wall behind.", "In the mirror, a maid is barring the shutters and looking over her shoulder."]
          says: If you hear knocking in <dungeon>, <here.way>, look in a mirror and keep looking.
          fact: Good advice. What knocks has no reflection, and cannot touch those who watch theirs.
      rooms:
        - name: The feast
          draw: [1 table centre, 1 mirror wall]
          seen: A **table** lies under a century of dust. In the mirror it is loaded with roast swan, and the steam is rising.
          text: The food can be eaten while watching, and is gone from the belly on looking away. The carving knife wounds spirits, while watched.
          hides: Under a dish cover that only the mirror shows
          folk: Chewing slowly, eyes on the glass
          beast: Snapping at the air above the table
        - name: The fallen roof
          draw: [1 rubble centre, 1 mirror wall]
          seen: A hill of **rubble** fills half the room. The mirror shows clear floor there, and a writing desk with its drawer ajar.
          text: A watcher can walk in to the desk, which holds <coins 40> in real coin. Looking away inside the heap does <damage 2d6>.
          hides: In the heart of the rubble
          folk: Standing waist deep in solid stone
          beast: On top of the heap, glaring at the glass
        - name: The cold hearth
          draw: [1 hearth wall, 1 mirror wall]
          seen: Ferns grow in the **hearth**. In the mirror a fire roars there, and your reflections are holding out their hands to it.
          text: It warms and dries a watcher. A brand taken from the reflected fire gives light only to someone watching a hand mirror.
          hides: Behind the ferns, where the mirror shows flames
          folk: Drying socks over the ferns
          beast: Asleep in the ferns, with a burning reflection
        - name: The gallery stair
          draw: [1 mirror wall]
          seen: A **balcony** clings high on the wall, with no way up. The mirror shows a stair of white marble rising to it.
          text: The stair bears anyone who keeps watching. A blink is safe, but a glance down costs <damage 1d6>. Above lie a bow and twelve silver arrows.
          hides: On the balcony
          folk: Halfway up the empty air, not daring to turn
          beast: Under the balcony, where people drop
        - name: The blank books
          draw: [1 shelves wall, 1 mirror wall]
          seen: The **shelves** hold black pulp. In the mirror they are bright with gilt spines, and one book lies open on a stand.
          text: Whoever watches the glass can turn the open book's pages. It is the steward's, and gives the place of the nearest secret door or hoard.
          hides: In a false book, which the mirror shows to have a keyhole
          folk: Turning a page of nothing
          beast: Nested in the pulp
        - name: The dance
          draw: [1 mirror wall]
          seen: The room is bare and silent. In a wall of **mirrors**, sixty people are dancing, and a lady is offering her hand.
          text: Watchers hear the music, and cannot push through the crowd. Whoever dances for a turn may ask her one question about the house.
          hides: Under the one flagstone that the dancers avoid
          folk: Turning alone, with an arm round nobody
          beast: Flinching from feet that are not there
        - name: The orangery
          draw: [1 tree centre, 1 mirror wall]
          seen: A dead **tree** stands in a tub. Its reflection is in full fruit, and real bees are flying in and out of the glass.
          text: The bees' comb, behind the frame, is real. Each of three pieces heals 1d6 <term hp>.
          hides: In the tub, where the mirror shows fresh digging
          folk: Smoking the bees with a rag
          beast: Clawing at the frame for honey
        - name: The cracked glass
          draw: [1 mirror far-wall]
          seen: One **crack** runs down the mirror, and a gap as wide as a stride runs across the reflected floor. The real floor is sound.
          text: Only watchers can fall in, for <damage 1d6>. Any new crack in any mirror opens another such gap in its room.
          hides: On a ledge in the reflected gap
          folk: Stopping the crack with wax
          beast: Lying on the very spot where the gap is
      specials:
        - name: The facing mirrors
          draw: [2 mirror wall]
          seen: Two **mirrors** show each other without end. Each room within is newer than the last, and each of your reflections younger.
          text: Watch a younger self for a round, and you have that body until you next sleep, free of present wounds and sickness. For as long, you are one level lower, and forget the last year.
        - name: The tiring glass
          draw: [1 mirror centre]
          seen: Your reflection in this tall **glass** is unhurt, well fed and a moment ahead of you. It lays its palm against the other side.
          text: Match the palm, and you change bodies with your reflection. You are fully healed and left-handed, and can read only in a mirror. Watching one no longer slows or hinders you. Nobody is offered the hand twice.
      traps:
        - name: The floor that was
          draw: [1 pit centre hidden]
          seen: A **carpet** sags in the middle of the floor. In the mirror it lies perfectly flat.
          text: The floor beneath has rotted away. Whoever steps on it without watching the glass falls, for <damage 1d6>.
          avoid: Cross with your eyes on the mirror, or go round.
        - name: The porter's hound
          seen: A rusty **chain** ends in an empty collar. In the mirror a mastiff is wearing it.
          text: The hound springs at anyone who watches the glass here. They must <save dex> or take <damage 1d6>, from bites that open by themselves.
          avoid: Look away, or cover the mirror.
      dressing:
        - The mirror shows this room by candlelight, with the paint still fresh.
        - A puddle on the floor reflects a gilded ceiling.
        - A cat washes itself in the mirror. Its bones lie by your foot.
        - Warm light falls from the mirror, across a floor furred with mould.
      dungeon-treasures:
        - a gold medal with its head and lettering reversed (<coins 130>)
        - a tarnished circlet whose reflection still has its rubies (<coins 190>)
