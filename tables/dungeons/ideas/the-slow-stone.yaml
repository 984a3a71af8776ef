ideas:
  - name: The slow stone
    tone: wondrous
    where: [prison, fort, tomb, mine]
    names: [Slowstone, the Grey Current, the Patient Deep]
    text: The mountains are waves, and here the stone moves fast enough to notice. <founder> of <age> built in it, knowing that no blow could ever break it.
    rule: The stone is hard to the hasty and soft to the slow. Lean on it gently for a turn, and you wade ten feet in, blind but breathing. Anyone hurt or startled inside is held fast until they <save wis>, trying once a turn. Whatever lies still sinks a foot an hour, but wood floats.
    tenants: [dwarf, knocker, gargoyle, mortar slug]
    folk:
      - Half out of a wall, and begging with their eyes not to be startled
      - Shifting from foot to foot, with boards under their arms, bound for <there>
      - Asleep on a raft of planks, on the dry floor
      - Fishing in the floor, very slowly, for something dropped
    beasts:
      - Sunk to the belly after a long rest, and held fast by struggling
      - Showing only as a slow bulge, moving along the wall
      - Never still for a moment, and leaving shallow dents
    traces:
      - A pick has shattered on this wall. Beside it is a deep, gentle handprint.
      - A wooden spoon floats on the floor. Of a pewter mug, only the rim shows.
      - The carved words GO SLOWLY have drifted out to four times their length.
    clue: A carving shows a sleeper sinking to a jewel, with a rope tied from her waist to a log.
    prize: the mountain's heart of blue crystal
    goal:
      name: The slow whirlpool
      draw: [1 circle centre]
      seen: The floor winds down in a **whirlpool** of banded stone, quite still to the eye. Blue light rises from ten feet below its centre.
      text: A turn's gentle dive reaches a blue crystal (<prize.worth>). It is too heavy to swim with, and needs a rope to something wooden, hauled in over three quiet turns. Any jerk hardens the stone, which crushes the diver for <damage 2d6>.
    pieces:
      ruins:
        - id: slept-on-the-floor
          text: After a great feast the whole household fell asleep on the floor.
          traces: [The tip of a stone-grey nose stands out of the floor., Wooden cups lie about in a ring with nobody between them.]
      entrances:
        - {id: poured-gate, opening: arch, text: "The hillside hangs in folds like poured cream. An arch has sagged to a grin, and is propped open with whole tree trunks."}
      dungeon-hooks:
        - {id: sunken-bride, text: "A girl lay down to rest in <dungeon> sixty years ago, and has been seen in a wall there, no older. Her twin wants her fetched out."}
      tenancies:
        - name: The stone divers
          kind: band
          who: <tenants.who> (<tenants.room>) dive in the floor for what the ages have dropped. One of them panicked on the last dive, and is still down there.
          want: Someone calm enough to go down and hold her hand until she can move.
          seat: Their leader, <tenants.leader>, takes a minute over each sentence, and trusts nobody who interrupts. Anyone who lets a whole speech finish is lent a raft and a rope.
          lair:
            name: The raft
            draw: [1 boat centre]
            seen: A log **raft** floats on the solid floor, with beds and a stove on it. Ropes go down into the stone, and one is taut.
            text: The taut rope is tied to the band's trapped diver, who tugs it twice an hour. A sharp pull startles her afresh.
            hides: Six feet down, on a line tied to a cork
          token:
            seen: A wooden **flask** bobs in the floor, with a poppy carved on it.
            text: It holds three doses. A drinker cannot be startled for an hour, and always acts last. One dose would bring the lost diver up.
          traces: [A cork float sits on the floor with its line going straight down., The shape of a diver is slowly closing in the wall.]
          says: There are people at <dungeon>, <here.way>, who swim in rock.
          fact: True. Anyone can, who takes long enough about it.
        - name: The swimmer in the wall
          kind: haunting
          unless: [afterword, late procession, walled-up host, black dog, king's nightmare, tidy ghost]
          who: <other.a> rises from <other.room>. It was a mason, who went in too deep and lost which way was up. <tenants.who> (<tenants.room>) sleep in hammocks, away from the walls.
          want: The mason wants to find the surface, and cannot tell when it has. The squatters want to lean on something.
          rule: It moves through the stone, one room a turn, as a bulge with a face. It clutches anyone who stands still, and draws them in. Hammering on the wall holds it fast for a turn.
          seat: Their leader, <tenants.leader>, keeps a drummer beating on the floor in shifts, and the drummers are tiring. They know that the face always turns towards <token>.
          other: It comes out here, and goes on swimming in the air. Given the plumb bob in <token>, it sees which way is up, stands, and is gone.
          lair:
            name: The mason's lodge
            draw: [1 bench wall]
            seen: The walls are covered in **faces**, all the same one, pushed out from behind. Many are upside down.
            text: Each is slowly smoothing over. The newest shows which way the swimmer went.
            hides: Just under the floor, below a floating mallet
          token:
            seen: A brass **plumb bob** is sunk in the floor to its neck. Its cord is tied to a floating peg.
            text: It takes a turn to draw out gently. Whoever holds it in the stone knows up from down, and wades twice as fast.
          traces: [Five fingertips have ploughed along this wall from the inside., A pair of empty clogs floats beside a dimple in the floor.]
          says: Never lean on a wall in <dungeon>, <here.way>.
          fact: Good advice. The wall would let you in, and <other.who> is there already.
      rooms:
        - name: The patient prisoner
          draw: [1 bed wall]
          seen: Years of blows have barely scratched one wall. In another is the deep **hollow** of someone who leant back and gave up.
          text: A prisoner escaped this way. A wooden tag at the back reads, BLOWS DO NOTHING. LEAN GENTLY, AND THE STONE LETS YOU THROUGH.
          hides: At the back of the hollow
          folk: Easing backwards into the hollow
          beast: Fitted into the hollow
        - name: The stonefall
          draw: [1 stalagmite wall]
          seen: Granite pours from the roof in a **cascade**, with stone spray hanging on threads. A helmet is on its way down.
          text: It moves an inch a day. A slow hand can draw out the helmet (<coins 30>), or press holds for climbing.
          hides: Behind the cascade, an arm's length in
          folk: Marking the helmet's progress with chalk
          beast: In the hollow behind the cascade
        - name: The sunken company
          draw: [1d2+1 skull scattered]
          seen: Helmeted **skulls** stand out of the floor, jaws wide. Their wooden shields float beside them, on the solid stone.
          text: These soldiers sank while asleep. Nobody sinks who stands or lies on two shields. Reaching slowly into the floor finds <coins 25>.
          hides: A yard under the captain's chin
          folk: Sitting on a shield, with feet tucked up
          beast: Worrying at a skull
        - name: The potter's wall
          draw: [1 bench wall]
          seen: '**Cups** of solid granite stand on a plank, with fingerprints in them. Scoops are missing from the wall, as if from butter.'
          text: A handful takes a turn to scoop and shape, and sets when slapped. It can copy a key, or jam a hinge for good.
          hides: Sealed in a ball of granite
          folk: Squeezing a stone, with eyes shut
          beast: Curled in the biggest scoop
        - name: The wave
          draw: [1 boulder centre]
          seen: The floor rears up in a breaking **wave** of marble. A wooden chest rides on the crest.
          text: It is too smooth to climb, unless hands are sunk in slowly. The chest holds clogs for four, and an hourglass (<coins 20>).
          hides: Under the curl of the wave
          folk: Stuck halfway up, having sneezed
          beast: In the barrel of the wave
        - name: The drifting pillars
          draw: [1d2+1 pillar scattered]
          seen: The **pillars** have drifted out of line, each leaving a wake of ripples in the floor. One has a timber tied to it.
          text: All the wakes point away from <goal>. Someone who leans into a pillar is hidden there, and can hear the whole room.
          hides: Inside the tethered pillar
          folk: Pacing out how far a pillar has gone
          beast: Lying in a ripple
        - name: The gong
          draw: [1 drum centre]
          seen: A **maul** hangs by a stone gong. Round it the floor is sharp and level, while everything further off has slumped like wax.
          text: One stroke hardens all the stone on this floor for a turn, and holds fast whoever is inside it. Roll an encounter.
          hides: Behind the gong
          folk: Standing ready with the maul
          beast: Asleep on the firm ground
        - name: The hand in the wall
          draw: [1 figure wall]
          seen: A living **hand** sticks out of the smooth wall, clenched and trembling. Its sleeve is of a fashion long gone.
          text: Held kindly for a turn, it relaxes, and a porter wades out. He knows the way to <goal>, but not the year.
          hides: In the wall, just below the hand
          folk: Trying to get a ring off the hand
          beast: Sniffing at the fingers
      specials:
        - name: The deep current
          draw: [1 archway far-wall]
          seen: A **band** of red stone runs through the wall, with pebbles visibly creeping along it. Wooden handles are set at its edge.
          text: Whoever leans in is carried to any room on this floor that they have seen, and arrives in a turn. Anyone who has none in mind must <save wis> or come out of a hillside a mile off, the next day.
        - name: The mountain's pace
          draw: [1 throne centre]
          seen: A stone **seat** has melted like a candle round the shape of a sitter. A long, low note comes out of it.
          text: A sitter slows until the note is speech. The mountain answers one question about anything in or under it. This feels like a minute, and takes three hours. The sitter is by then chin deep, unless they sat on a board.
      traps:
        - name: The long inscription
          seen: Tiny **writing** covers the <wall>. Before it, two boot tops stand out of the floor.
          text: It takes a turn to read, and ends in LOOK DOWN. The reader has sunk to the ankles, and is stuck. Wrenching free does <damage 1d6>.
          avoid: Mark time while reading, or stand on wood.
        - name: The drop
          seen: A **drip** of stone as big as a cow hangs from the roof, by a thread.
          text: A shout or a blow makes the thread brittle, and it snaps. Anyone beneath must <save dex> or take <damage 1d6>.
          avoid: Pass slowly and quietly, or snap it from afar.
      dressing:
        - Ripples spread across the stone floor, from something dropped last year.
        - The corners have slumped, and the roof hangs in slow drips.
        - A wooden bowl floats in the floor, tilted like a boat.
        - Footprints deepen to the ankle where somebody stopped to think.
      dungeon-treasures:
        - a ribbon of jasper, tied in a bow (<coins 140>)
        - a ball of clear quartz with a gold ring pressed into the middle (<coins 200>)
