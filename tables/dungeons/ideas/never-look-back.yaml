ideas:
  - name: Never look back
    tone: grim
    where: [cave, tomb, mine, sewer]
    names: [the Long Way Up, Heelstep, the Following]
    text: <founder> of <age> came here to lead someone back from death, and looked round. The way was left open, and one of the dead now follows each who enters.
    rule: A newcomer's follower starts nine paces behind, and a dweller's three. It gains three at each backward look, and anyone startled from behind must <save int> or look. On arriving it deals <damage 2d6>, then drops back three. Mirrors, backing and wide turns are safe. Only its quarry sees it. Daylight sends it home.
    tenants: [cultist, smuggler, undead, black dog]
    unless: [amphisbaena]
    folk:
      - Walking in file in horses' blinkers, the last with a mirror on a stick
      - Backing carefully out of a dead end, towards <there>
      - Standing rigid, and begging to be told what made that noise behind them
      - Creeping round to get behind the party, with a pot to smash
    beasts:
      - Running in a wide circle, to avoid turning round
      - Pressed backwards into a corner, and refusing to leave it
      - Leaving two sets of tracks, the second barefoot and human
    traces:
      - A corpse lies face down and chest up. Bare footprints stop at its heels.
      - Daubed on the far wall, IT IS NOT HER. KEEP WALKING.
      - Two sets of footprints cross the dust. The second gains wherever the first has swivelled.
    clue: Scratched at eye level, SHE FOLLOWS WHOEVER HAS THE LYRE. DO NOT CHECK. NOT EVEN IN THE GLASS.
    prize: the ivory lyre that opened the way
    goal:
      name: Where the way was opened
      draw: [1 pit far-wall, 1 figure centre]
      seen: A veiled woman stands before a black gulf, one foot forward. An ivory **lyre** lies where it was dropped, just ahead of her.
      text: Whoever takes the lyre (<prize.worth>) is followed by her, in utter silence. Lead her to daylight, and it is theirs, and all followers go home. One look, even by mirror, does <damage 2d6> and returns her and the lyre here.
    pieces:
      ruins:
        - id: pilgrims
          text: The bereaved came in hundreds to try the same, and nearly all of them looked.
          traces: [A spare cloak and shoes lie here for someone who was to be brought home., A mourner's skeleton has fallen with its arms held out behind it.]
      entrances:
        - {id: worn-threshold, opening: cave, text: "Bare footprints crowd the mud just inside a cave, all facing out. None crosses the line where the daylight falls."}
      dungeon-hooks:
        - {id: her-step, text: "A widow went in a little way, and knew her husband's step behind her. She means to go again and look. Her son will pay to have the way shut first."}
      tenancies:
        - name: The stiff-necked
          kind: band
          unless: [undead, spirit, construct, fiend]
          who: <tenants.who> (<tenants.room>) have each looked too often, and live in splints and blinkers. Their last mirror is broken, and they dare not make for daylight.
          want: Someone to walk behind them all the way out, and guard their backs.
          seat: Their leader, <tenants.leader>, is followed by a brother left here to die, who talks all night. They speak without turning, and will pay well for the helmet in <token>.
          lair:
            name: Backs to the wall
            draw: [1 fire centre, 1 bench wall]
            seen: Every **seat** is set hard against the wall. Behind each, the rock is worn into the shape of a second sitter.
            text: Nobody seated here can be startled from behind. Anyone who sits for a turn feels cold knees against their back.
            hides: Behind the leader's seat, where nobody will look
          token:
            seen: A dead scout wears a **helmet** with two small mirrors on stalks. A pebble has starred one of them.
            text: The wearer sees behind without looking back, and cannot be surprised from there. It shows the follower too, at all times.
          traces: [Slivers of mirror have been gathered up and fitted together., A wide curve is worn in the floor where people turn about.]
          says: Call after the folk at <dungeon>, <here.way>, and they only walk faster. They never turn.
          fact: True. A backward look could kill any of <tenants.who>.
        - name: The one at the back
          kind: hunter
          unless: [long arm, corridor eel, pit pike, hindmost, asanbosam, hush hound]
          who: <other.a> dens in <other.room>, and has found that nobody here looks behind. <tenants.who> (<tenants.room>) lose the last of every file.
          want: It wants to be mistaken for a follower. They want to know which footsteps are real.
          rule: It falls in behind the last walker for a turn, keeping step, and then strikes with <term advantage>. Unlike a follower, it can be seen in anyone's mirror, and it breathes.
          seat: Their leader, <tenants.leader>, heard a friend taken from just behind, and did not turn. They will walk last as bait, if the party will use what is in <token>.
          other: It lies facing the way in. Its own follower stands right at its tail, so one backward look would bring <damage 2d6> on it.
          lair:
            name: The stragglers
            draw: [1 bones scattered]
            seen: Torn **packs** and bones lie in heaps. Every wound is in the back, and every skull faces straight ahead.
            text: One skeleton still wears a rope, which its friends cut without looking to see why it had gone taut.
            hides: In the packs, under the bones
          token:
            seen: A string of **crackers** lies in an oiled bag, beside a coil of slow match.
            text: There are three firecrackers. Set off behind any creature, one makes it look back, with no save.
          traces: [A third set of tracks has been placed carefully inside the second., A file of six went by here. Further on it is a file of five.]
          says: The steps behind you in <dungeon>, <here.way>, can't hurt you if you don't look.
          fact: False. One set belongs to <other.who>.
      rooms:
        - name: The ash floor
          seen: Fine **ash** covers the floor. Ahead it is smooth. From behind comes the crunch of more feet than the party has.
          text: By walking a circle, each can come upon their follower's prints and pace out how near it is. Invisible things show too.
          hides: Under the ash, where no prints go
          folk: Walking a slow circle, and counting
          beast: Following a ring of tracks round and round
        - name: The still pool
          draw: [1 pool centre]
          seen: A black **pool** shows the party, and a grey figure in a shroud some way behind each.
          text: Looking costs nothing. Each follower is someone whom that person failed, and will nod or shake its head to one question.
          hides: In the pool, under the viewer's own reflection
          folk: Kneeling at the edge, and saying sorry
          beast: Drinking with shut eyes
        - name: The ones who turned
          draw: [1d2+1 statue scattered]
          seen: Several **corpses** stand crusted in lime, each looking over one shoulder. All have grey handprints on their cheeks. One is smiling.
          text: Each notched a staff for every backward look, and died at the third. The smiling one carries a steel mirror, unused.
          hides: In the smiling one's satchel
          folk: Chipping at a purse, from the front
          beast: Winding between the stiff legs
        - name: The turning post
          draw: [1 pillar centre]
          seen: A **rope** is tied to a post, and a ring is trodden round it. On the post is cut, GO ROUND, NEVER ABOUT.
          text: Three laps at a run, holding the rope, leave the runner's follower three paces further back. It works once for each person.
          hides: Under the foot of the post
          folk: Running round at the rope's end
          beast: Trotting round the ring
        - name: The blinker stall
          draw: [1 rack wall]
          seen: Leather **hoods** with side flaps hang under a sign, THEY WILL USE THE VOICE YOU MISS MOST. Behind the party, someone clears a throat.
          text: Four are sound. A wearer cannot be startled into looking back, but has <armour -2> against anything at their side.
          hides: In the stallkeeper's box, facing the wall
          folk: Stitching a flap wider
          beast: Chewing a strap
        - name: The writing behind
          draw: [1 boulder centre]
          seen: An **arrow** on a boulder points back over the party's heads. Under it is cut, A WARNING IS WRITTEN BEHIND YOU.
          text: The warning names the nearest trap and its way round. Turning to read it is a backward look. A polished blade will serve.
          hides: On a ledge above the writing
          folk: Reading backwards in a spoon
          beast: On top of the boulder
        - name: The man who stayed
          draw: [1 bed corner]
          seen: Two **skeletons** sit back to back beside a cold hearth. One wears rags, and the other a shroud. Their fingers are laced.
          text: A diary says, truly, that whoever backs up to their follower with eyes shut is unharmed. It then guards their back for a day.
          hides: Between the two spines
          folk: Edging backwards with one hand out, and losing nerve
          beast: Lying across both laps
        - name: The narrow plank
          draw: [1 pit centre]
          seen: A long **plank** crosses a hole, and broken ones lie below. A board says, IT WILL NOT BEAR YOU BOTH.
          text: Followers have weight. The plank snaps, for <damage 1d6>, under anyone whose follower is only three paces back. That means any of the dwellers here.
          hides: Hung under the middle of the plank
          folk: Testing the plank with one foot, and listening behind
          beast: Down the hole, among broken planks
      specials:
        - name: The crossing of paths
          draw: [1 circle centre]
          seen: Two **paths** of white stones cross in a figure of eight. Booted prints keep to one, but the bare prints change over.
          text: Two who walk it together exchange followers, at their present distances. Each new follower whispers one secret of the person that it has left. It works on a captive or an animal.
        - name: The facing stone
          draw: [1 dais centre]
          seen: Two footprints are cut in a **slab**, pointing the way that the party came. By them is cut, IF YOU MUST, DO IT HERE.
          text: Whoever turns here meets their follower, and may talk for a turn. If they tell it the truth about its death, it goes home for good. If they lie or excuse themselves, it strikes at once.
      traps:
        - name: The cry for help
          seen: A clay **pipe** runs along the wall, from a mouthpiece ahead to somewhere behind the party.
          text: A draught through it screams in the voice of whoever walks last. All the others must <save int> or look back.
          avoid: Plug the mouthpiece, or keep a hand on one another.
        - name: The tap on the shoulder
          seen: A dried **hand** hangs from a bent rod overhead. A thread crosses the floor below.
          text: It swings down and taps the first walker from behind. They must <save int> or look back, and drop whatever they are holding.
          avoid: Step over the thread, or expect it.
      dressing:
        - When the party halts, the footsteps behind them take one step more.
        - Eyes are painted on the wall ahead, all staring at something behind the party.
        - A shard of mirror is wedged at a slant, to show the way back.
        - A loved voice, close behind, says that it has hurt its foot.
      dungeon-treasures:
        - {text: "a silver mirror on a shoulder bracket, scratched out in one spot (<coins 140>)", bulky: true}
        - {text: "a pair of gold-stitched slippers, brought for someone to walk home in (<coins 160>)", bulky: true}
