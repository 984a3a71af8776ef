ideas:
  - name: The listening dark
    tone: grim
    where: [cave, mine, sewer]
    names: [the Hush, Softfoot, the Whisperings]
    text: <founder> of <age> sealed a gang of diggers in the rock here. Their blind descendants live in the cracks, and snatch at every sound.
    rule: A round after any noise above a whisper, long arms reach from the cracks for the room's loudest spot. Whoever is still there must <save dex> or take <damage 1d6>. Wounded arms withdraw for a turn. A noise that has kept steady for a turn is ignored, and hides all quieter ones.
    tenants: [smuggler, mouldwarp, vermin, hush hound]
    unless: [banshee, harpy, knocker, peg soldier]
    folk:
      - Quarrelling furiously in hand signs
      - Laying a path of fleeces towards <there>, and taking it up behind them
      - Holding down one of their number, who is about to sneeze
      - Tossing pebbles ahead, and moving only while the arms are busy
    beasts:
      - Frozen in mid-step while a white hand pats the floor nearby
      - Creeping along the very middle of the way, well clear of the cracks
      - Bolting from a crack, and covered in finger marks
    traces:
      - A dropped pan has been crushed flat. The food beside it is untouched.
      - One boot sticks out of a crack four inches wide. Its buckle is loose, and jingles.
      - Daubed in soot, IF YOU DROP SOMETHING, STEP AWAY FROM IT.
    clue: Scratched by a crack, THEY ARE STILL WAITING FOR THE RESCUE KNOCK. THREE, TWO, THREE.
    prize: the silver bell that called the shifts
    goal:
      name: Where they were sealed in
      draw: [1 bell centre]
      seen: A silver **bell** hangs from the roof. Dozens of white hands reach down round it, holding the clapper still.
      text: Knock three, two, three on the rock, and they lower the bell (<prize.worth>) and follow the knocker to daylight. Pulled from them, it rings, and everyone in the room must <save dex> or take <damage 2d6>.
    pieces:
      ruins:
        - id: called-out
          text: Those who came to look for them went through the place calling their names.
          traces: [A speaking trumpet has been dragged halfway into the rock., A searcher's list of names lies here. Only the first three are ticked.]
      entrances:
        - {id: heap-of-boots, opening: cave, text: "Nailed boots, spurs and harness bells lie heaped outside a low cleft. No bird sings within a bowshot of it."}
      dungeon-hooks:
        - {id: deaf-shepherd, text: "A deaf shepherd has gone in after a ewe. He cannot be called back, and does not know how much noise he makes."}
      tenancies:
        - name: The soft-footed
          kind: band
          unless: [undead, spirit, construct, fiend]
          who: <tenants.who> (<tenants.room>) hide here because no pursuer lasts an hour. They talk with their hands, and one of them has begun to cough.
          want: A cure for the cough, before they have to smother it.
          seat: Their leader, <tenants.leader>, sits by a coughing companion with a pillow, and has smothered one before. Whoever brings the jar from <token> is given guides and felt shoes.
          lair:
            name: The padded camp
            draw: [1 tent centre, 1 bed wall]
            seen: Every crack is stuffed with wool. In the middle stands a **tent** of six thicknesses of blanket, with gags hung by its flap.
            text: One may speak aloud inside. The gags are for those who talk in their sleep.
            hides: Sewn into a quilt, each piece apart so that nothing clinks
          token:
            seen: A pedlar's **pack** hangs from a crack in the roof, by one strap. Tin spoons dangle all over it.
            text: In it is a jar of poppy syrup that will cure a cough. Getting it down silently takes <check dex>, or two people.
          traces: [A felt overshoe lies here with its sole worn through., A rag has been bitten nearly in two and is spotted with blood.]
          says: The folk at <dungeon>, <here.way>, have all had their tongues cut out.
          fact: False. <tenants.who> there can speak, and dare not.
        - name: The one that makes you scream
          kind: hunter
          unless: [long arm, corridor eel, pit pike, hindmost, asanbosam, hush hound]
          who: <other.a> dens in <other.room>, and lives on what the arms let fall. <tenants.who> (<tenants.room>) have not slept properly since it came.
          want: It wants its prey to cry out. They want it to make one sound.
          rule: It moves in perfect silence, strikes once and draws back. Whoever it hurts must <save con> or cry out. It returns when the arms have finished.
          seat: Their leader, <tenants.leader>, goes about with a strap between the teeth. By signs, they offer half of what they own to whoever will fetch the harpoon in <token> and use it on <other.who>.
          other: It lies on a deep bed of its victims' clothes. The arms have never heard it, and it has no idea how to dodge them.
          lair:
            name: The soft bed
            draw: [1 nest centre]
            seen: Torn **clothes** cover the floor, knee deep. Every button and buckle has been bitten off and pushed into a pile.
            text: Footsteps and falls make no sound here. The pile slides at a touch.
            hides: Under the pile of buckles
          token:
            seen: A dead woman hugs a barbed **harpoon**, with lumps of wax tied along the shaft.
            text: Each lump has a hawk bell in it. With the wax peeled off, the harpoon jingles in any foe that it hits, and brings the arms every round.
          traces: [A corpse has one small bite in the calf. The rest was done by hands., A dead man has his own fist jammed in his mouth.]
          says: Whatever bites you in <dungeon>, <here.way>, don't yell.
          fact: Good advice. <other.who> there leaves the killing to what hears you.
      rooms:
        - name: The drip
          draw: [1 cauldron centre]
          seen: Water drips loudly into an upturned **helmet**. Sleeping places crowd round it, and the claw marks stop a yard short of them.
          text: The beat hides ordinary speech within ten feet. Move the helmet, and it is a new noise for a turn.
          hides: Under the sleeping place nearest the drip
          folk: Talking in a low voice, with great relief
          beast: Asleep beside the helmet
        - name: The shell floor
          draw: [1 rubble scattered]
          seen: Snail **shells** have been laid over the floor, evenly, by hand. White fingertips rest along the lip of every crack.
          text: Each step crunches, and calls the arms. The first runner escapes them, but the next does not. Sweeping a path takes a turn.
          hides: Under the only patch of unbroken shells
          folk: Moving shells aside one at a time
          beast: Stranded on a bare stone among the shells
        - name: The pony
          draw: [1 bones wall, 1 cart centre]
          seen: A pony's **harness**, sewn with bells, has been pulled into a crack as far as the collar. Its bones lie below.
          text: Six bells can be cut off, if pinched silent. A thrown one rolls for two rounds, and the arms follow it.
          hides: Under the pony's bones
          folk: Packing a bell with clay
          beast: Mouthing a rib without daring to crack it
        - name: The school of hands
          draw: [1 bench wall]
          seen: Rows of **hands** are drawn on the wall in soot, each making a different sign. The first holds a finger to lips.
          text: A turn's study gives STOP, RUN, THROW, FRIEND and LEAVE ME. Everyone who lives here knows them.
          hides: Behind the sign for MINE
          folk: Drawing a new sign
          beast: Against the wall, with soot on its flanks
        - name: The false echo
          draw: [1 boulder wall]
          seen: One wall is clawed to powder, though nothing lies there. Across from it, a **hollow** in the rock is worn smooth by chins.
          text: A shout into the hollow sounds from the clawed wall. The arms strike there, at whoever stands within five feet of it.
          hides: Deep in the hollow
          folk: Waiting by the hollow with a deep breath drawn
          beast: Sniffing along the clawed wall
        - name: The one who fell out
          draw: [1 body centre]
          seen: A white **corpse** lies under a crack. It has arms nine feet long, no eyes, and ears like cabbage leaves.
          text: It wears a digger's tin badge. The arms in the cracks spare, once, anyone who holds it out for them to feel.
          hides: In the crack that it fell from
          folk: Measuring an arm against a spear
          beast: Tugging softly at an ear
        - name: The fall of water
          draw: [1 pool wall]
          seen: A spout of water roars into a **pool**. All round it is scratched, COME HERE TO SCREAM, and many names.
          text: The roar hides any noise, even a fight. A slab above would stop the spout in one round, with <check str>.
          hides: Behind the falling water
          folk: Howling, with both eyes shut
          beast: Shaking itself noisily by the pool
        - name: The sleeper
          draw: [1 bed centre]
          seen: Four bedrolls lie in a ring. Three are neatly tied. The fourth **blanket** is stretched from the floor up into a crack.
          text: A note says, HE SNORED. WE MOVED AWAY AND LET THE ARMS HAVE HIM. Four pairs of silent felt overshoes lie beside it.
          hides: Inside a tied bedroll
          folk: Trying on an overshoe
          beast: Pulling threads from the blanket
      specials:
        - name: The ear
          draw: [1 centrepiece wall]
          seen: A living **ear** as big as a shield fills a hole in the rock. It turns to follow the party's breathing.
          text: Whisper a question into it, and a crack whispers back whatever has been said on that matter anywhere here. After that, the arms snatch even at the asker's whispers. A shout into it stops all the arms for three turns, once.
        - name: The water hammer
          draw: [1 machine centre]
          seen: A wooden **hammer** is cocked over a sheet of iron. A peg keeps its tipping bucket out of a trickle of water.
          text: Unpegged, it clangs once a round, and the arms tear at it. If the arms are fought off for a turn, they give up, and it hides all noise here and in the next rooms. Left undefended, it is wrecked in three rounds.
      traps:
        - name: The hung pans
          seen: A **thread** of plaited white hair runs across at shin height, up to a bundle of pans.
          text: The pans drop and tangle on whoever breaks it. They clatter even at rest, bringing the arms each round, until a friend spends two rounds cutting them free.
          avoid: Step over, or break it from afar as a decoy.
        - name: Sneezing dust
          seen: Grey **puffballs** are planted in a neat row under the widest crack.
          text: They burst as anyone passes. All within ten feet must <save con> or sneeze for three rounds, which calls the arms. In the third they cannot move.
          avoid: Wet cloths over faces, or throw something louder.
      dressing:
        - A long white hand lies out of a crack, palm down, feeling for footsteps.
        - Every crack here is greasy at the edges, like a banister.
        - Wherever a stone has fallen, the floor round it is scored by nails.
        - Something in the wall breathes in when the party does, to hear better.
      dungeon-treasures:
        - {text: "a gold music box with its comb packed in wool (<coins 180>)", bulky: true}
        - a foreman's silver whistle, squeezed flat by a hand (<coins 70>)
