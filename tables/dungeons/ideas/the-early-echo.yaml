ideas:
  - name: The early echo
    tone: wondrous
    where: [cave, mine, sewer]
    names: [Foresound, the Answering Deep, Echo-Before]
    text: <founder> of <age> dug here until the echoes came back before the sounds. Whatever is heard in this place has yet to happen, and must.
    rule: Loud sounds are heard a minute early, so a scream or crash announces every fight and trap. That sound must then be made, but anyone may make it. Fake it in time, and the trap or the enemy's first blow misses. Otherwise it hits without a roll.
    tenants: [flier, spirit, burrower]
    folk:
      - Screaming in turn, quite calmly, to use up an echo
      - Carrying a sack of crockery towards <there>, ready to smash
      - Answering a question that you have not yet asked
      - Standing with weapons drawn, having just heard themselves fight you
    beasts:
      - Flinching from a blow that has not been struck
      - Waiting at the spot where your footsteps can already be heard
      - Silent, a full minute after the noise of its charge
    traces:
      - There is a splash. A minute later, a stone drops from the roof into a puddle.
      - Chalked here, HEARD MY LEG BREAK. SNAPPED A STICK. WALKED HOME.
      - Your own voice says, "Did you hear that?" Nobody has spoken yet.
    clue: Scratched on the wall, THE SHELL ALWAYS SOUNDS OF BREAKING. BRING SOMETHING ELSE TO BREAK.
    prize: a spiral shell of clear opal
    goal:
      name: Where the echoes start
      draw: [1 stalagmite centre, 1 orb on]
      seen: An opal **shell** is balanced on a spike of rock, whispering. As you come in, you hear something precious shatter, and a cry of pain.
      text: Smash any glass or pot, cry out, and the shell (<prize.worth>) lifts off safely. Otherwise it topples within the minute, and whoever is nearest takes <damage 2d6> from the splinters. The pieces fetch a tenth.
    pieces:
      ruins:
        - id: heard-the-end
          text: One morning the diggers heard the whole roof come down, and left. That echo has never been met.
          traces: ["Tools lie in a neat row, where a whole shift put them down together.", Very far down there is a rumble that never ends or comes nearer.]
      entrances:
        - {id: greeting, opening: cave, text: "A round hole in the cliff calls out in your own voices. It is what you will say when you get there."}
      dungeon-hooks:
        - {id: heard-her-name, text: "A man at the mouth heard his wife's voice, far down, cry out for help. She has never been inside. He wants someone who can mimic her to go first."}
      tenancies:
        - name: The noise-makers
          kind: band
          who: <tenants.who> (<tenants.room>) have learnt to fake every disaster, and none has been hurt in years. Now they have heard, from the deepest echo, their leader's dying words.
          want: Someone who can say those words, in that voice, and get up afterwards.
          seat: Their leader, <tenants.leader>, has stopped speaking, for fear of saying the dying words. The band carries gourds, gravel and wet leather, and can cancel the first hit of any fight.
          lair:
            name: The store of noises
            draw: [1 rack wall, 1 drum centre]
            seen: Cabbages, sticks, chains and **pots** hang in rows. They are labelled SKULL, SHIN, FALL and DROWNING.
            text: An armful will fake any three sounds. Something here smashes, and a pot begins to work loose from its nail.
            hides: In a jar labelled END OF THE WORLD
          token:
            draw: [1 cage corner]
            seen: A **starling** sits in a wicker cage, repeating a cough that you are about to give.
            text: It can copy any voice. If it speaks the dying words foretold for the leader of <tenants.who>, the leader lives, and the band is in the party's debt.
          traces: [A cabbage has been split with an axe and left., Someone has been practising a death rattle. There is a cup of water for the throat.]
          says: You hear murder done all day at <dungeon>, <here.way>.
          fact: True, and nobody is hurt. <tenants.who> make the noises so that nothing else will.
        - name: The quiet one
          kind: hunter
          unless: [long arm, corridor eel, pit pike, hindmost, asanbosam, hush hound]
          who: <other.a> dens in <other.room>. It has learnt to kill without a sound, and so comes unannounced. <tenants.who> (<tenants.room>) had forgotten how to keep watch.
          want: It wants prey that trusts its ears. They want it made noisy.
          rule: No echo warns of it. Instead, the party's own early footsteps and voices stop, a minute before it springs. It goes for the throat of the last in line.
          seat: Their leader, <tenants.leader>, makes everyone chatter without pause, since a gap in the echo means an attack. They will pay to have the collar in <token> fastened on <other.who>.
          other: It lies on deep moss. Any loud noise that it is going to make terrifies it, and it backs away for a round.
          lair:
            name: The hush
            draw: [1 nest centre]
            seen: '**Moss** has been dragged in and packed over every surface. It is the only place here where nothing is about to be heard.'
            text: Boots wrapped in it make no sound, early or late, for a day.
            hides: Buried in moss, each coin apart so that none can clink
          token:
            seen: A spiked **collar** hung with bells lies on the floor. It jingles, and a minute later somebody nudges it.
            text: It snaps shut on any limb that it hits. Its wearer is heard a minute before arriving, and never surprises anyone.
          traces: [A dead man lies here with a whistle halfway to his lips., "Chalked large, IF YOU CANNOT HEAR YOURSELF, TURN ROUND."]
          says: In <dungeon>, <here.way>, it's the quiet that kills you.
          fact: True. Every danger there is heard beforehand, except <other.who>.
      rooms:
        - name: The dripping pool
          draw: [1 pool centre]
          seen: Each drip is heard long before it strikes the **pool**. Then comes a heavy splash, as of a body, though the water lies still.
          text: Throw in a rock within the minute. Otherwise the edge gives under whoever is nearest, and their light and rations go in with them.
          hides: Under the crumbling edge
          folk: Heaving a rock in, without looking round
          beast: Staring at the place where the splash will be
        - name: The oracle's seat
          draw: [1 throne wall]
          seen: A stone **seat** faces a hole in the rock. The hole says, in the voice of one of you, "No, the other way."
          text: Whoever sits here hears their own voice shout what is in one neighbouring room. They must repeat the shout, which brings an encounter roll.
          hides: An arm's length down the hole
          folk: Listening, with a guilty look
          beast: Snarling back at its own next snarl
        - name: The hanging rock
          draw: [1 boulder centre]
          seen: A **boulder** hangs from the roof by a neck of stone. There is a tremendous crash, and the boulder has not moved yet.
          text: It falls in one minute, for <damage 3d6> to anyone beneath. Tipping over a nearby barrow of ore fakes the crash, and prevents that.
          hides: In the barrow, under the ore
          folk: Refilling the barrow, wearily
          beast: Keeping well clear of the middle
        - name: The warning gong
          draw: [1 bell wall]
          seen: A **gong** booms three times, hanging perfectly still. Beside it a hammer is chained, under the words PAY WHAT YOU HEAR.
          text: Strike it three times, and all is well. If not, three stones fall on it from the roof, and anyone near must <save dex> or take <damage 1d4>.
          hides: Behind the gong
          folk: Striking the gong, which makes no sound now
          beast: Cowering before the next boom
        - name: The dice table
          draw: [1 table centre]
          seen: '**Dice** lie still on a slab. You hear them rattle, and one of your own voices cheering.'
          text: Whoever throws next gets double six, which opens a drawer holding <coins 40>. Cheering before the throw uses up the echo, and spoils this.
          hides: In a second drawer, under the first
          folk: Refusing to throw, having heard a groan
          beast: Under the slab, ears flat
        - name: The stopped jars
          draw: [1 shelves wall]
          seen: Clay **jars** stand sealed with wax, each trembling. Their labels read A SNEEZE, A ROCKFALL, A SWORD BREAKING.
          text: Each holds the echo on its label. Open one, and that thing happens nearby within the minute, unless somebody fakes the sound.
          hides: In a jar labelled COINS SPILLING
          folk: Holding a jar to one ear
          beast: Rolling a jar about the floor
        - name: The man who would not
          draw: [1 body wall]
          seen: A **skeleton** sits with both hands clamped over its jaws. A man's laugh goes round and round the room, worn very thin.
          text: He heard his own laugh, refused to make it, and was trapped here. Whoever laughs for him is told the way to <goal>.
          hides: In the pack that he is sitting on
          folk: Trying to get the laugh right
          beast: Turning to follow the laugh
        - name: The footsteps
          draw: [1d2+1 pit scattered]
          seen: Thin **crust** covers the floor, with holes in it. Your own footsteps go ahead of you across the room, by a winding way.
          text: Follow the sound exactly, and the floor holds. Any other path breaks through, for <damage 1d6>. Pursuers seldom stop to listen.
          hides: On a ledge inside the nearest hole
          folk: Tiptoeing after the sound of their own boots
          beast: Crossing by ear, with its eyes shut
      specials:
        - name: The long echo
          draw: [1 well centre]
          seen: A **shaft** goes down out of sight. Faint voices rise from it, which are your own, a little older.
          text: Each listener's player invents one sentence that they hear themselves say. When they later say it in earnest, in danger, their next roll succeeds. Until then it runs in their head at night, and they heal 1 less from each rest.
        - name: The slow wall
          draw: [1 crystal wall]
          seen: One **wall** of blue crystal echoes late, as walls do elsewhere. It is still repeating a work song in a dead tongue.
          text: A chip of it swallows the next early echo, and the harm foretold does not happen. A day later the chip lets the sound out, and it must be faked or come true. Three chips can be struck off.
      traps:
        - name: The snapped bone
          seen: There is a sharp **crack**, and a yell in one of your voices. The floor ahead is full of narrow slots.
          text: Within the minute, the owner of the voice turns an ankle, for <damage 1d4>, and goes at half speed until rested.
          avoid: Snap a stick, and have that person yell.
        - name: The hiss
          seen: You hear a long **hiss**, and someone asking who has the tinderbox. Water is beading along the roof.
          text: A minute later the roof lets go a sheet of water. Every flame is put out, and every torch is soaked for an hour.
          avoid: Quench one torch yourself, and ask the question.
      dressing:
        - Your footsteps are already crossing the room when you reach it.
        - Somebody sneezes, in your voice. Your nose begins to itch.
        - Broken pots lie about, each smashed on purpose in the same spot.
        - A pebble clatters, and only afterwards rolls off its ledge.
      dungeon-treasures:
        - {text: "a silver ear trumpet that gives a heartbeat's warning (<coins 150>)", bulky: true}
        - a gold handbell that rings just before it is lifted (<coins 200>)
