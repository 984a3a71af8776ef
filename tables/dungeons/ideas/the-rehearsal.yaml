ideas:
  - name: The rehearsal
    tone: wry
    where: [palace, temple, prison]
    names: [the Long Rehearsal, the House of the Third Act, Promptside]
    text: <founder> of <age> wrote a tragedy, and swore that nobody would leave off rehearsing until it was right. Everything here still plays along.
    rule: Costume gives a part, which every creature honours while it is acted. A sash makes a Messenger, let past while running with news. A sheet makes a Ghost, untouchable while moaning. A black cloak makes a Villain, unharmed while explaining the true plan. Actors who attack or break character are sandbagged, for <damage 1d6>.
    tenants: [understudy, cultist, bandit, goblin]
    folk:
      - Running through in sashes, crying that the fleet is lost, on their way to lunch
      - Waiting politely while one in a black cloak explains how he will rob them
      - Muttering rhubarb, in order to be a crowd
      - Carrying a canvas tree to <there>, and hiding behind it when looked at
    beasts:
      - Wearing paper crowns, and waiting on a chalk cross
      - Coming on from <there>, too early, and going off again
      - Lying dead with great feeling, and peeping
    traces:
      - A skeleton lies under a sandbag. Scratched beside it, ALL I SAID WAS IS IT LUNCH.
      - A call sheet reads, MESSENGERS RUN. GHOSTS MOAN. VILLAINS EXPLAIN. NOBODY STOPS.
      - A torn red sash and a sheet with eyeholes hang on a nail.
    clue: A last page reads, MESSENGER BRINGS NEWS. GHOST ACCUSES. VILLAIN CONFESSES, AND TAKES THE CROWN.
    prize: the only real crown in the production
    goal:
      name: The last scene
      draw: [1 dais centre, 1 throne on]
      seen: A **crown** lies on a throne in a shaft of light. Three chalk crosses face it, under a great many sandbags.
      text: If a Messenger, a Ghost and a Villain each make a speech from a cross, there is applause, and the crown (<prize.worth>) is free. One actor may play all three, with quick changes. Taking it otherwise drops every bag, for <damage 2d6>.
    pieces:
      ruins:
        - id: small-changes
          text: The cast died of old age, waiting for a few small changes to the second act.
          traces: [A script has been corrected in nine inks and ends up as it began., A child's costume has been let out to fit a very old man.]
      entrances:
        - {id: stage-door, opening: door, text: "A door is marked PLAYERS ONLY. A red sash, a sheet and a black cloak hang beside it. Someone inside whispers, You're on."}
      dungeon-hooks:
        - {id: last-page, text: "A company of strolling players will pay <coins 120> to learn how the tragedy ends. They sent their Ghost to find out, and he has been kept on."}
      tenancies:
        - name: The spear-carriers
          kind: band
          unless: [undead, spirit]
          who: <tenants.who> (<tenants.room>) broke in to steal, and were cast as Guards. They have had one line between them for a year, and it is Halt.
          want: Speaking parts. They would betray anything for a death scene.
          seat: Their leader, <tenants.leader>, has prepared a soliloquy, and performs it to prisoners. Honest criticism starts a fight. Useful criticism earns a black cloak, and an escort.
          lair:
            name: The green room
            draw: [1 mirror wall, 1 bench wall]
            seen: Spears lean round a **mirror** ringed with candle ends. HALT is written on it twenty times, each with a different feeling noted beside it.
            text: This room counts as offstage. No costume works here, and no sandbag falls, so it is where scores are settled.
            hides: In a hamper marked PROPERTY MONEY, which it is not
          token:
            seen: A few **pages** have been used to wedge a wobbling stool.
            text: They are a cut scene, in which each of the Guards dies nobly and at length. The band will perform it at once, and lie still for six turns.
          traces: [Someone has practised falling down here many times., A spear has a good-luck card tied to it in the owner's own writing.]
          says: The guards at <dungeon>, <here.way>, will let you by if you run in shouting bad news.
          fact: True, if you wear a sash. They will also ask how they were.
        - name: The new director
          kind: master
          who: <other.a> has taken the author's chair in <other.room>, and has a vision. <tenants.who> (<tenants.room>) are the cast, and are running out.
          want: It wants the deaths in the last act to be real. The cast would like to go on working on the first.
          rule: Each hour its voice calls a scene, such as a duel or a wooing, wherever the party is. If they play it, they have no encounter that hour. If not, the cast is sent to fetch them.
          seat: Their leader, <tenants.leader>, plays the King, who dies on page ninety, and has been fluffing page twelve for months. Any newcomer is warmly offered the role.
          other: It honours costume like everyone else, but interrupts with notes. An actor must <save int> to keep going. It will stop anything to be asked about its vision.
          lair:
            name: The front row
            draw: [1 throne far-wall, 1 table centre]
            seen: One **chair** faces a bare patch of floor. A speaking trumpet lies beside it, in a drift of torn-up pages.
            text: Whoever shouts AGAIN through the trumpet makes everyone in earshot repeat their last round's action. It works once a day.
            hides: Under the chair, in a box marked TAKINGS
          token:
            seen: A notebook and a sour-faced wax **mask** lie on a folding stool.
            text: It makes its wearer the Critic. <other.who> will grant that person anything, until the review is written.
          traces: [The list of players has been corrected with a wet red line., A wooden dagger has been thrown away and a whetstone left in its place.]
          says: They're taking on actors at <dungeon>, <here.way>, and promise work for life.
          fact: True. <other.who> expects that to be about a week.
      rooms:
        - name: Wardrobe
          draw: [1 rack wall]
          seen: "**Costumes** hang under three signs, MESSENGERS, GHOSTS and VILLAINS. Each has a sandbag poised above it."
          text: Two sashes, a sheet and a cloak are wearable. Each falls apart after three scenes. Home-made ones work for one.
          hides: In the lining of a padded belly
          folk: Swirling a cloak, and trying a laugh
          beast: Blundering about under a sheet
        - name: The prompter's box
          draw: [1 lectern wall]
          seen: A skeleton crouches in a hooded **box**, over a script. It whispers the party's words just before they say them.
          text: Call LINE, and it gives the best thing to say to the nearest monsters. After twice, it only sighs.
          hides: Under the prompter's cushion
          folk: Asking what comes after Halt
          beast: In the box, being whispered at
        - name: The blasted heath
          draw: [1 tree centre, 1 machine wall]
          seen: A canvas tree stands before a painted storm. A sheet of **tin** hangs beside it, over a drum of dried peas.
          text: Shaking it makes thunder, and every creature on this floor stops to shelter from imaginary rain for a turn. It works once a day.
          hides: Among the peas
          folk: Leaning into an imaginary wind
          beast: Trying to climb the tree
        - name: The villain's corner
          draw: [1 figure corner]
          seen: A **skeleton** in a black cloak stands with one finger raised. Six more sit round it with swords drawn, still waiting.
          text: All seven died while he explained his plan. The cloak makes a Villain's costume, and notes on his cuff give the way to <goal>.
          hides: In the cloak's secret pocket, labelled SECRET
          folk: Reading the cuff, and nodding
          beast: Sitting with the six, waiting
        - name: The battlements
          draw: [1 dais wall]
          seen: Pasteboard **battlements** stand two feet high. A sheet with eyeholes lies behind them, next to a jar of throat lozenges.
          text: There are four lozenges. Each gives a moan so convincing that the Ghost can walk through one shut door.
          hides: In a hollow turret
          folk: Pacing the wall, and asking who goes there
          beast: Towering over the battlements
        - name: The messengers' run
          draw: [1 table wall]
          seen: Running feet have worn a groove past a table of **scrolls**, under the words TAKE ONE AND DO NOT SLOW DOWN.
          text: Three are left, each of dreadful news and tied with a Messenger's sash. No news gets a Messenger past the same hearer twice.
          hides: Rolled inside the news of the plague
          folk: Bent double, with a stitch
          beast: Running up and down the groove
        - name: Property store
          draw: [1 shelves wall]
          seen: "**Shelves** hold a wooden roast, nine skulls and a row of daggers. A note says, ONE OF THESE IS REAL, SORRY."
          text: The third dagger is real. Anyone stabbed with a fake must <save wis> or play dead for three rounds. The stabber is not sandbagged.
          hides: Inside the roast
          folk: Trying each dagger on a friend
          beast: Persevering with the roast
        - name: The fly ropes
          draw: [1 machine wall, 1 sacks corner]
          seen: Hundreds of **ropes** come down to a rail, each labelled with a fault. The most worn are MUMBLING and LOOKED AT AUDIENCE.
          text: Each holds a sandbag somewhere. Tying them off takes a turn, and forgives the party's next three lapses.
          hides: In the one sandbag that clinks
          folk: Hauling a bag back up, wearily
          beast: Tangled in the rope marked GIGGLING
      specials:
        - name: The god in the machine
          draw: [1 machine centre]
          seen: A gilt **cloud** hangs from a crane. A tinsel beard lies in it, with the words FOR WHEN ALL ELSE FAILS.
          text: Whoever puts on the beard and cries ENOUGH is lowered on the cloud into any fight on this floor, and dictates how it ends. All must obey, provided that nobody dies and somebody gets married. It works once.
        - name: The interval bell
          draw: [1 bell wall, 1 table centre]
          seen: A **handbell** stands on a counter, among trays of very small, very old cakes. A sign says TWENTY MINUTES.
          text: Ringing it stops the play for two turns. No costume works, nobody fights, and every creature on this floor comes here to queue, leaving its room unguarded. Afterwards all go back, and notice what is missing. It rings once a day.
      traps:
        - name: The demon's trap
          draw: [1 pit centre hidden]
          seen: A chalk **cross** marks the middle of a square of boards. It smells faintly of sulphur.
          text: Whoever steps on it exits downwards in red smoke, and must <save dex> or take <damage 1d6>. The mattress was moved for another scene.
          avoid: Miss the mark. A Ghost is lowered gently.
        - name: The hook
          seen: A long **crook** pokes out from behind a scrap of curtain, and follows whoever is talking.
          text: Anyone who speaks here out of costume must <save dex> or be hauled off by the neck, for <damage 1d4>, and dumped in the previous room.
          avoid: Dress up, or mime.
      dressing:
        - A sandbag creaks overhead, keeping pace with the party.
        - A patch of light finds whoever is speaking, a little late.
        - A chalk cross on the floor is marked GHOST STANDS HERE, NOT THERE.
        - Somewhere in the dark, one person coughs and unwraps a sweet.
      dungeon-treasures:
        - {text: "a tragic mask in silver, with a comic one scratched inside (<coins 180>)", bulky: true}
        - a leading lady's paste necklace, which an admirer secretly replaced with diamonds (<coins 260>)
