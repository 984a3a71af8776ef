ideas:
  - name: The unfinished song
    tone: wondrous
    where: [temple, cave, sewer]
    names: [the Long Note, Plainsong Deep, the Wanting Chord]
    text: <founder> of <age> sang this place out of the rock, one note for each room, and died before the last. Every note is still sounding.
    rule: Each room hums its own note, which takes a turn to learn. Sing it while stepping through any opening here, and you arrive in that room, with everyone holding on to you. Those in it hear you a round early. A running or wounded singer must <save wis> or arrive in a random room.
    tenants: [cultist, fey, bird, flier]
    folk:
      - Stepping out of the air hand in hand, on the end of a note
      - Teaching the note of <there> to one who keeps singing it flat
      - Standing with their foreheads against the wall, humming
      - Carrying one who has lost their voice, and taking the long way
    beasts:
      - Swaying in time to the room's note
      - Just arrived from <there>, after a noise that happened to be in tune
      - Pressed to the humming wall, and shaking with it
    traces:
      - A line of wet footprints goes up to an opening, and does not come out beyond it.
      - The dust has been shaken into a perfect star by the room's note.
      - Cut beside an opening, SING WHERE YOU WOULD BE, AND STEP.
    clue: A line of music is cut here. Its last note is blank, over the words END WHERE YOU CAME IN.
    prize: a tuning fork of white gold
    goal:
      name: The last note
      draw: [1 figure centre]
      seen: This room is silent. <founder> stands here, turned to stone with lips parted, raising a golden **fork**. Beyond the fingertips the rock is shapeless.
      text: Sing the note of the room by which you first came in. Every room joins the chord, and the hand gives up the fork (<prize.worth>). Any other note, or a tug at the fork, brings a discord that does <damage 2d6> to all present.
    pieces:
      ruins:
        - id: wrong-endings
          text: For generations singers came to try an ending, and each wrong one cracked the rock.
          traces: [A crack runs from floor to roof. A singer's name is cut beside it., A laurel wreath has been torn in two and left here.]
      entrances:
        - {id: open-mouth, opening: cave, text: "The hillside opens in a smooth round mouth. One deep note comes out of it, and the grass shivers for fifty yards."}
      dungeon-hooks:
        - {id: lost-chorister, text: "A boy went in humming, and vanished between one step and the next. His mother remembers the note. It is that of <tenants.room>."}
      tenancies:
        - name: The catch-singers
          kind: band
          who: <tenants.who> (<tenants.room>) know every note, and can appear in any room. Only one of them can still sing, and that voice is going.
          want: A new singer, by hire or by kidnap.
          seat: Their leader, <tenants.leader>, speaks in a whisper, wrapped in scarves, and makes each visitor sing a scale. Anyone with a true voice is offered a double share, and is not meant to leave.
          lair:
            name: The muffled room
            draw: [1 tapestry wall, 1 cauldron corner]
            seen: '**Fleeces** are pegged over every wall, and the room''s note can hardly be heard. A pot of honey and water steams in a corner.'
            text: They stop strangers from learning this room's note. Pull them down, and it can be learnt as usual.
            hides: Stitched inside the thickest fleece
          token:
            seen: A set of reed **pipes** lies in the dust, each marked with a little picture of a room.
            text: Three still sound, for the way out, <tenants.room> and this room. They never miss the note. The band would give its hoard for them.
          traces: [A gargle of sage and vinegar has been spat on the floor., A rope with a row of hand loops lies by an opening.]
          says: You can't be chased in <dungeon>, <here.way>. Whatever is behind you is suddenly in front.
          fact: True of <tenants.who>, as long as their one singer's voice holds.
        - name: The mimic of notes
          kind: hunter
          unless: [long arm, corridor eel, pit pike, hindmost, asanbosam, hush hound]
          who: <other.a> dens in <other.room>, and has learnt to cry any note that it hears. <tenants.who> (<tenants.room>) have not dared to sing for a month.
          want: It wants a singer to lead it to new prey. They want it sent somewhere that it cannot leave.
          rule: When anyone travels by song, it hears on 2 in 6. It repeats the note, and arrives behind them three rounds later.
          seat: Their leader, <tenants.leader>, talks in a flat monotone, and hushes all humming. They know that the jar in <token> would hold <other.who>, but nobody will be the bait.
          other: It rests by an opening, trying over the notes of its last meal. It cannot travel while its mouth is full.
          lair:
            name: The sour room
            draw: [1 bones scattered]
            seen: The note here buzzes horribly. **Bones** have been pushed into every crack, and they rattle with it.
            text: Pulling them out takes a turn, and changes the note. Whatever knew the old one must walk home.
            hides: Among the packs of a whole choir, still roped together
          token:
            draw: [1 vessel centre]
            seen: A stone **jar** as tall as a man hums a note of its own. A heavy lid leans against it.
            text: It counts as a room, and holds whatever arrives. With the lid on it has no opening. Sing its note and stop short of the opening, and whatever is following goes in alone.
          traces: [Something far off tries a note three times and gets it right., "Chalked by an opening, WALK. IT LISTENS."]
          says: If something sings your tune back to you in <dungeon>, <here.way>, don't wait to meet it.
          fact: Good advice. <other.who> there follows singers from room to room.
      rooms:
        - name: The lowest note
          draw: [1 pool centre]
          seen: The note here is too deep to hear. It shakes your ribs, and holds a **pool** in standing rings.
          text: Nobody can sing this note unaided. A drink from the pool deepens the voice enough for a day. No pursuer can sing its way here.
          hides: Under the still centre of the rings
          folk: Gargling, and trying for the note
          beast: Lying belly down on the shaking floor
        - name: The highest note
          draw: [1d2+1 crystal scattered]
          seen: A note as thin as a wire has drawn the rock out into **needles**. Broken glass glitters all round them.
          text: Glass carried here bursts after a turn. A snapped needle sounds the note for a day, and will bring its holder back without singing.
          hides: In a thicket of needles
          folk: Snapping off a needle, ears stuffed with wool
          beast: Shaking its head again and again
        - name: The school arch
          draw: [1 archway centre]
          seen: An **arch** stands alone, leading nowhere. On it, carved children walk in with open mouths and vanish.
          text: Pupils practised travelling by song here. Whoever spends a turn singing and stepping through never again misses a note in this place.
          hides: Behind the humming keystone
          folk: Stepping through the arch, over and over
          beast: Sniffing where a trail stops under the arch
        - name: The stone score
          draw: [1d2+1 stalagmite wall]
          seen: Stone **pipes** hang along the wall from short to long, each singing softly. One has been rubbed black by hands.
          text: Each pipe sounds one room's note. The black one is the entrance's. The rest are unlabelled, so assign each a random room when tried.
          hides: Up the longest pipe
          folk: Tapping the pipes with a bone
          beast: Wedged behind the long pipes
        - name: The wrens
          draw: [1 nest wall]
          seen: '**Nests** line a crack in the rock. Wrens dart at a hole with one sharp cry, and vanish before they reach the other side.'
          text: The wrens' cry is the note of the way out, and they come back with green leaves. Crumbs will coax them to repeat it.
          hides: Behind the nests
          folk: Whistling to the wrens
          beast: Waiting by the hole for a wren to appear
        - name: Where the singer drew breath
          draw: [1 bench centre]
          seen: The note here keeps stopping for breath. In each silence, the wall behind a stone **seat** turns to mist, with coins inside.
          text: Whoever reaches into the misty wall gets <coins 40>, but must <save dex> or be stuck until the next silence, a turn later.
          hides: An arm's length inside the wall
          folk: Counting the beats, with one sleeve rolled up
          beast: Caught by one foot in the wall
        - name: The offering hole
          draw: [1 altar wall]
          seen: A **hole** as wide as a plate is worn in the wall over an altar. A single note of music is cut above it.
          text: Whatever is dropped in while a note is sung lands in that room, be it a message or burning oil. The carved note leads outside.
          hides: Under the altar, waiting to be sent
          folk: Singing a loaf through the hole
          beast: Under the hole, where scraps sometimes arrive
        - name: The duet
          draw: [2 statue wall]
          seen: Two stone **singers** lean together, and the room hums with two notes at once. Every ripple in the rock is double.
          text: It takes two voices to come here by song. One alone arrives as a ghost, able to look about for a round, and is then back where they began.
          hides: Between the singers' joined hands
          folk: Holding the lower note, and beckoning for the upper
          beast: Turning its head from one statue to the other
      specials:
        - name: The unsung rock
          draw: [1 boulder wall]
          seen: One wall is a grey **blur**, like stone seen through tears. It bulges and hollows at every word spoken.
          text: Hold a new note for a minute, and a closed room ten feet wide forms deep in the rock. That note leads to it from any doorway in the world. It has one arch, for singing out by. The maker can never again sing any other note.
        - name: The bell that listens
          draw: [1 bell centre]
          seen: A clear stone **bell** hangs mouth upwards, with no clapper. It takes up any note sung near it, and its surface clouds.
          text: Sing a room's note, and the bell shows that room and all that is said there, for a turn. The room's hum swells meanwhile, and anything there that can sing may step straight through to the bell.
      traps:
        - name: The leading note
          seen: A sweet **tune** loops round this room. Scuffed footprints lead to one opening, and stop dead.
          text: Everyone who listens must <save wis> or be humming it as they leave. Those who do arrive in a random room, without the others.
          avoid: Stop your ears, or leave holding hands and singing another note.
        - name: The flat note
          seen: The note here wavers. A **crack** in the roof lets fall a little grit at every dip.
          text: Any singing here, or arriving by song, brings down a slab. The singer must <save dex> or take <damage 1d6>.
          avoid: Walk through in silence, or wedge the crack until the note steadies.
      dressing:
        - The room holds one steady note, and every buckle hums along with it.
        - The rock is rippled like a voice made solid, with no mark of any tool.
        - One note of music is cut over each way out of this room.
        - Water drips from the roof exactly in tune with the walls.
      dungeon-treasures:
        - a silver pitch pipe with a mouthpiece of amber (<coins 120>)
        - {text: "a crystal bowl that still holds one note of a dead woman's voice (<coins 230>)", bulky: true}
