ideas:
  - name: The sleeper's ear
    tone: wondrous
    where: [prison, tomb, temple, wizard]
    names: [the Long Slumber, Hushaby, the House of Ears]
    text: <founder> of <age> lies asleep here, and the place is the dream. An ear grows from the wall of every room, and what it hears, the sleeper dreams.
    rule: Whisper a thing to an ear, and it is in the next room entered, no bigger than a cart and obeying nobody. The sleeper never hears "no" or "not". Each ear works once a day, and a careless shout counts as a whisper. Dreamt things are real until carried outside.
    tenants: [cultist, fey, spirit]
    folk:
      - Whispering "roast goose" into the wall, and hurrying on to <there>
      - Talking in signs, with their boots wrapped in rags
      - Sitting on one of their number, who was about to say "spiders"
      - Singing a lullaby to an ear, while the walls slowly stop shaking
    beasts:
      - Half remembered, with the wrong number of legs
      - Snuffling into an ear in the wall, which twitches
      - Running with all its might, and hardly moving
    traces:
      - Chalked under an ear, WHISPER WHAT YOU NEED. NEVER SAY WHAT YOU FEAR.
      - A ladder made of bread leans here. Somebody must have mumbled.
      - The walls swell and sink, slowly, with a sound of someone turning over in bed.
    clue: Stitched on a nightcap, I WILL NOT LET GO UNTIL I DREAM OF SOMETHING BETTER TO HOLD.
    prize: a poppy carved from one great garnet
    goal:
      name: The bedside
      draw: [1 bed centre, 1 body on]
      seen: <founder> lies asleep in a plain bed, with one ear uncovered. Both hands are closed round a red stone **poppy**.
      text: Whisper of something dearer to hold, such as a child or a friend's hand, and the poppy (<prize.worth>) is let fall. Pulling at it brings a nightmare. All here take <damage 2d6> from falling, without leaving the floor.
    pieces:
      ruins:
        - id: dont-think
          text: Nurses whispered pleasant things for three hundred years, until one of them said, "There is no fire."
          traces: ["A nurse's stool stands under an ear, charred on one side.", Cold flames still flicker along the wall here. The sleeper has not quite forgotten.]
      entrances:
        - {id: bedroom-door, opening: door, text: "A bedroom door stands in the hillside, among poppies. A stone ear grows beside it, and every bird nearby sings in a whisper."}
      dungeon-hooks:
        - {id: one-more-hour, text: "An old woman has heard that whatever is whispered here comes true. She asks to be taken in, to say her dead son's name, and does not ask to be brought back."}
      tenancies:
        - name: The dreamt
          kind: band
          who: <tenants.who> (<tenants.room>) were whispered into being by someone who wanted guards. They have found out that they cannot go outside.
          want: To be real. Until then, that nobody wakes the sleeper.
          seat: Their leader, <tenants.leader>, remembers a childhood, but only one afternoon of it. They escort quiet visitors, and gag loud ones. They would do anything for the seed corn in <token>.
          lair:
            name: The remembered home
            draw: [1 hearth wall, 1 table centre]
            seen: A farmhouse **kitchen** stands here, sharp in the middle and foggy at the edges. The ear above the hearth is worn smooth by lips.
            text: <tenants.who> whisper it back every day, a piece at a time. None of them has ever seen a real one.
            hides: In the dresser, kept apart from the dreamt gold by its weight
          token:
            seen: A bag of **seed corn** lies under an ear. It is the only thing in the room with a sharp shadow.
            text: It came from outside. Anything dreamt that eats a handful becomes real for good. There are twelve handfuls.
          traces: [A row of empty boots faces the way out., Someone has been practising a signature. It comes out differently each time.]
          says: There are folk at <dungeon>, <here.way>, who stand just inside the door and ask what rain is like.
          fact: True. <tenants.who> there are part of a dream, and would vanish outside.
        - name: The bad dream
          kind: haunting
          unless: [afterword, myling]
          who: <other.a> comes from <other.room>. It is what the sleeper feared as a child, and is dreamt afresh each night. <tenants.who> (<tenants.room>) take turns to whisper of other things.
          want: It wants to be spoken of. They want one night's rest.
          rule: If anyone names or describes it near an ear, it is in the next room. Killed, it is back by morning. It cannot touch anyone who is under a blanket.
          seat: Their leader, <tenants.leader>, is hoarse, and calls <other.who> only "the weather". They believe that the sleeper once had a comfort against it, which is now in <token>.
          other: It is as tall as it looked to a child of four. It shrinks by half each round that the night light from <token> is lit, and is then gone for good.
          lair:
            name: Under the bed
            draw: [1 bed centre]
            seen: The roof is the underside of an enormous **bed**. Dust lies in rolls as high as your waist, and the ear here is pinched white.
            text: Anyone who runs in this room stays on the spot. Walking works.
            hides: In a lost slipper the size of a boat
          token:
            draw: [1 lamp wall]
            seen: A child's clay **night light**, shaped like a hen, stands cold beneath an ear.
            text: It lights if someone whispers "morning soon". No nightmare or spirit can come within ten feet of it, and it burns for three turns.
          traces: [A blanket lies here with two eyeholes cut in it., A word has been chalked on the wall and scrubbed out in haste.]
          says: There's a thing in <dungeon>, <here.way>, that comes if you talk about it.
          fact: True. It is <other.who>, and a blanket over the head keeps it off.
      rooms:
        - name: The nurse's station
          draw: [1 lectern wall]
          seen: A **book** lies open below a great stone ear. It lists pleasant things, ticked off by day. Lambs and plum cakes drift about the roof.
          text: The margin warns, ASKED FOR NO WOLVES. GOT WOLVES. Reading a page aloud softly makes the next monsters met friendly on 4 in 6.
          hides: In a plum cake, just out of reach
          folk: Whispering down the list, one finger on the page
          beast: Gazing up at the lambs
        - name: The miser's wish
          draw: [1 hoard centre]
          seen: '**Gold** is heaped waist high below an ear. A skeleton lies with its lips to the stone. The coins all have a sleeping face.'
          text: It vanishes outdoors, but 2 in 6 of those met here do not know that, and can be bribed. The skeleton's purse holds <coins 20>.
          hides: Under the dreamt gold, and duller than it
          folk: Filling a sack, for the third time
          beast: Bedded in the coins
        - name: The deaf ear
          draw: [1 head wall]
          seen: The **ear** here is stuffed with wax. Below it, ROPE, BOAT and KEYS are chalked, beside some soap, a goat and a cheese.
          text: It mishears every word as a rhyme, so ask for a pea to get a key. A turn's digging clears it, and yields six candles.
          hides: Deep in the wax
          folk: Saying "sword" again, beside a pile of boards
          beast: Sniffing the goat
        - name: The last shout
          draw: [1 beast centre]
          seen: A huge, blurred **bear** sleeps on a heap of armour. Under the room's ear is scratched, ALL HE SAID WAS, I CAN'T BEAR IT.
          text: It wakes at a shout, and mauls for <damage 2d6>. Whisper "honey", and it ambles into the next room, whoever is there.
          hides: In the armour, under the bear
          folk: Easing a gauntlet from under the bear
          beast: Curled against the bear for warmth
        - name: The summer afternoon
          draw: [1 tree centre]
          seen: An apple **tree** stands in sunlight that comes from nowhere. A swing is still moving. The ear in its trunk is a child's.
          text: This is the sleeper's happiest day, and no blow lands here. In the tree is a rag rabbit, the sleeper's dearest thing.
          hides: In the fork of the tree
          folk: On the swing, with eyes shut
          beast: Lying in the sun, harmless
        - name: The quiet room
          draw: [1 rack wall]
          seen: Felt **slippers** and padded gags hang on pegs. The ear here has a little curtain, and a sign shows a finger laid to lips.
          text: They make no sound on stone. The curtain unhooks, and any ear that it covers hears nothing.
          hides: In the toe of the largest slipper
          folk: Saying every forbidden word, with relief
          beast: Nested in the slippers
        - name: The forgotten things
          draw: [1 rubble scattered]
          seen: Keys, ropes, boats and **dinners** lie in drifts, all going soft and grey. The ear above them droops with sleep.
          text: Everything here was whispered long ago. Any common tool can be found in a turn, and works once. Whispering its name to the ear makes it as good as new.
          hides: Under the greyest drift
          folk: Wringing out a sword
          beast: Eating the memory of a ham
        - name: The sleep-talker
          draw: [1 head wall]
          seen: Beside the ear in this wall is a **mouth**, a yard wide, mumbling. Each word leaves a small object on its lip.
          text: It answers one whispered question a day about this place, truly, with a thing instead of a word, such as a tooth for danger.
          hides: Under the tongue
          folk: Puzzling over a spoon that it has said
          beast: Waiting under the lip for something to eat
      specials:
        - name: The second pillow
          draw: [1 bed centre]
          seen: An empty **bed** is turned down. On the wall above it is the bud of a new ear, no bigger than a mushroom.
          text: Whoever sleeps here grows the ear, and friends may whisper them one thing. That thing is real even outdoors, for as long as the sleeper stays asleep. Waking them takes a turn, and they must <save wis> or lose a spell or a memory.
        - name: The uncrowed dawn
          draw: [1 bird centre]
          seen: A bronze **cockerel** stands with its beak tied shut by a ribbon. The ear beside it has folded itself over.
          text: Untied, it crows, and the sleeper half wakes. For one turn every dreamt thing is gone, and doors and walls can be pushed through like fog. Anyone inside a wall when it ends takes <damage 2d6>. It crows once a day.
      traps:
        - name: The warning
          seen: A **notice** in tiny letters hangs right beside an ear. It takes some effort to make out.
          text: It says, THERE ARE NO SNAKES. If a player reads it aloud, the next room is full of them. <save dex> or take <damage 1d6>.
          avoid: Read it silently, or give the ear something else first.
        - name: The falling dream
          seen: One **step** leads down in the middle of a level floor. The ear nearby twitches as you approach.
          text: Whoever treads there falls for what feels like a mile, and lands where they stood, for <damage 1d6>. Everything they held is scattered.
          avoid: Go round, or whisper "feather bed" a room beforehand.
      dressing:
        - A stone ear grows from the wall. It is warm, and turns towards your voices.
        - The far corners of this room have not been dreamt in any detail.
        - The writing on this wall says something else each time you look.
        - A kneeling cushion lies below an ear, beside half a dreamt pie.
      dungeon-treasures:
        - a nurse's whispering tube of ivory and silver (<coins 130>)
        - an earring as big as a bracelet, taken from a wall (<coins 210>)
