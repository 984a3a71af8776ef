ideas:
  - name: The thieves' school
    tone: plain
    where: [library, prison, sewer, wizard]
    names: [the Hard School, Lightfinger Hall, the Prentice Walk]
    text: <founder> of <age> took children from the gallows' foot and trained them here as thieves. Every danger is a lesson, and is marked for those who can read.
    rule: Signs are cut at knee height, and found in a round by anyone who feels for them. A hook is beside every trap, a ring beside every secret door or hidden thing, and a bar beside what is safe. A dot beneath makes a sign a lie. The tenants trust the signs, even fresh ones.
    tenants: [bandit, wererat, goblin, thief]
    folk:
      - Going along the wall bent double, reading it with their fingers
      - Leading a blindfolded beginner towards <there>
      - Stopped before a hook sign, arguing whether a chip beneath it is a dot
      - Practising on each other's pockets, in silence
    beasts:
      - Trailing a practice wire hung with little bells
      - Splashed with red dye from some lesson failed
      - Keeping to a path worn between the hook signs
    traces:
      - A band of wall at knee height is polished by generations of fingers.
      - Scratched in a child's hand, HOOK HURTS. RING HIDES. BAR BEARS. DOT LIES.
      - A small skeleton lies by a bar sign. Dirt has filled the dot beneath it.
    clue: Cut low down, LAST LESSON. I HAVE MARKED ALL THREE. FEEL UNDER EACH MARK.
    prize: the master's picks of gold and black steel
    goal:
      name: The last examination
      draw: [1 table centre, 1 chest on]
      seen: Three **caskets** stand on a low table, each over a sign. The gold has a ring, the silver a bar, and the iron a hook.
      text: Wax hides a dot under all three signs, and a fingernail finds it. The gold is empty. The silver fires a dart, and its opener must <save dex> or take <damage 2d6>. The iron is harmless, and holds the picks (<prize.worth>).
    pieces:
      ruins:
        - id: best-pupil
          text: The best pupil of all sold the school to the watch, for a pardon.
          traces: [A watchman's boot is still caught in a noose of wire., One name has been chiselled out of a list of prize pupils.]
      entrances:
        - {id: three-handles, opening: door, text: "A low door has three handles, marked with a hook, a ring and a bar. Only the one with the bar is worn."}
      dungeon-hooks:
        - {id: old-locksmith, text: "An old locksmith ran from this school as a boy, and left his sister behind. He will teach the three signs to anyone who looks for her name."}
      tenancies:
        - name: The self-taught
          kind: band
          unless: [undead, spirit, giant]
          who: <tenants.who> (<tenants.room>) are working through the lessons with no teacher. They have learnt the three signs, but not the dot.
          want: To pass the examination in <goal>, and to learn why the signs have killed three of them.
          seat: Their leader, <tenants.leader>, lost three companions to lying signs, and now goes first everywhere. Whoever explains that a dot marks a lie is owed one theft, of anything that they name.
          lair:
            name: The pupils' dormitory
            draw: [1d2+1 bed wall]
            seen: Short **beds** stand in a row, each with a locked box. Three have boots set on the pillow. Signs are chalked everywhere, for practice.
            text: Only the cut signs are true. A hook marks the leader's bed, which drops a net on whoever sits there.
            hides: Behind a loose stone, marked with a ring
          token:
            seen: A horn **primer** hangs from a nail, at the height of a child.
            text: It shows all the signs, and the dot. On the back is a chisel that cuts a new sign in a round, and makes it look old.
          traces: [A sign has been copied in charcoal with its dot left out., Fresh bandages lie beside a sprung needle.]
          says: Every trap in <dungeon>, <here.way>, has a warning cut beside it.
          fact: True. But a warning with a dot beneath it is a lie.
        - name: The new teacher
          kind: master
          who: <other.a> has reopened the school from <other.room>. <tenants.who> (<tenants.room>) are the pupils, and each has left a pledge against running away.
          want: It wants one pupil good enough to rob a treasury. The pupils want their pledges back.
          rule: It treats intruders as applicants. Each hour it sends pupils to steal one named thing from them, without bloodshed. Whoever steals it back is granted an audience.
          seat: Their leader, <tenants.leader>, has failed twice, and a third failure costs a hand. Any help with the next test is repaid with the truth about <token>.
          other: It sets a visitor one task, to take a bell from its side unheard. Success earns the freedom of the school. Failure costs a pledge.
          lair:
            name: The teacher's room
            draw: [1 throne far-wall, 1 table centre]
            seen: Black **threads** cross the room at every height, hung with tiny bells. A line of bar signs winds between them to a chair.
            text: The third bar has a dot. Stepping wide of that one, anyone can cross in silence.
            hides: Under the chair, by a ring sign worn almost flat
          token:
            draw: [1 chest corner]
            seen: A plain **box** stands over a deeply cut hook sign. The dust round it is untrodden.
            text: The hook has a dot, filled with soot. Inside are the pledges, mostly keepsakes and the names of kin. With them returned, the pupils leave.
          traces: [An old sign has been recut here with a new and sharper tool., A slate lists the pupils by marks. The lowest name is ringed in red.]
          says: Someone at <dungeon>, <here.way>, feeds runaways and teaches them a trade.
          fact: True. The trade is theft, and <other.who> lets none of them go.
      rooms:
        - name: First lesson
          draw: [1 bench wall]
          seen: Three **holes** in the wall face a row of low benches. They are marked with a hook, a ring and a bar.
          text: The hook's hole raps the knuckles, for <damage 1>. The bar's is empty. The ring's has a false back, hiding <coins 10>.
          hides: Far back in the hole with the ring
          folk: Rolling up a sleeve, in no hurry to reach in
          beast: Half inside the middle hole
        - name: The belled man
          draw: [1 figure centre]
          seen: A **dummy** in a merchant's coat is sewn all over with bells. Each pocket is stitched with a hook or a ring.
          text: Pockets marked with hooks hold barbs (<damage 1>). The ringed one holds <coins 25>, taken silently with <thief pockets> or by waxing the bells.
          hides: In the dummy's hat, marked with a ring
          folk: Easing two fingers into a pocket
          beast: Under the coat, jingling
        - name: The singing floor
          seen: The floor is laid with loose **boards**, each branded with a hook or a bar. Children's slippers hang on pegs.
          text: Boards with a bar are silent. The rest shriek, and bring an encounter on 2 in 6. One pair of slippers fits an adult.
          hides: Under the one board with a ring
          folk: Crossing in long, odd strides
          beast: Making the boards shriek
        - name: Lock gallery
          draw: [1 rack wall]
          seen: Thirty **locks** are mounted in a row, numbered from easy to hard. The last five have hooks cut beneath them.
          text: Those five have needles, for <damage 1>. Three turns spent on the rest give <term advantage> with the next lock met here.
          hides: Behind the twentieth lock, over a ring
          folk: Sweating over the ninth lock
          beast: Licking oil from the keyholes
        - name: The house front
          draw: [1 archway wall]
          seen: A rich man's **house front** is built against the wall, with gutter and balcony. Hooks and bars mark every handhold.
          text: Holds marked with a bar are safe, except the dotted top one, which drops a climber for <damage 1d6>. The balcony holds silk rope.
          hides: On the balcony, in a flowerpot with a ring
          folk: Hanging from the gutter
          beast: Looking down from the balcony
        - name: The pupils' table
          draw: [1 table centre]
          seen: Covered **dishes** line a table, each marked with a hook or a bar. Over them is painted, READ OR GO HUNGRY.
          text: Lids with a hook or a dotted bar snap on the wrist, for <damage 1>. The dotted hook's lid covers a silver spoon (<coins 15>).
          hides: Under the table top, by a ring
          folk: Lifting a lid with a long stick
          beast: Shaking a dish that has closed on it
        - name: The dark lesson
          draw: [1 rack wall]
          seen: Black **hoods** hang in a row. The walls are black too, and covered with hooks and bars that fingers have polished.
          text: Read by touch, in order, the signs tell the way to the nearest secret door, and each trap before it.
          hides: In the hood with a ring sewn inside
          folk: Hooded, and feeling along the wall
          beast: Nested in fallen hoods
        - name: The wall of names
          draw: [1 gallows wall]
          seen: A practice **gallows** stands before a list of pupils. Each name has a bar beside it, or a hook. Most have hooks.
          text: Pupils marked with hooks were hanged. A ring sign on the post marks a hidden steel collar, which lets its wearer survive one hanging.
          hides: Behind the only name with a ring
          folk: Looking for a grandparent's name
          beast: Under the drop
      specials:
        - name: The trap bench
          draw: [1 table centre, 1 machine on]
          seen: A spring, a blade and a trigger plate lie on a **bench**, each in its painted outline. A hook-shaped punch hangs above.
          text: A turn's work builds a trap that can be carried, and deals <damage 1d6>. There are parts for three. Unless a hook is punched beside it, its own makers set it off on 1 in 6 each time that they pass.
        - name: The fence's hatch
          draw: [1 machine wall]
          seen: A turning **hatch** in the wall has a scale pan inside. It has a ring sign, and the words BRING SOMETHING, LEARN SOMETHING.
          text: For each pound of silver or gold put in, it turns and gives a lead tag. Each names one room here and tells truly what is hidden in it. Three tags remain. Forcing the hatch drops everything into a deep shaft.
      traps:
        - name: The dye pot
          seen: A **hook** is cut low on the wall. Beyond it, the floor is stained with old red splashes.
          text: A thread at chest height tips a pot. Whoever breaks it must <save dex> or be dyed red for a month. Every watchman knows that colour.
          avoid: Duck, as the pupils did.
        - name: The lying bar
          seen: A **bar** sign is cut beside a handrail. There is a speck of something under the sign.
          text: The speck is a dot. The rail turns when gripped, and a weighted cudgel swings. Its holder must <save dex> or take <damage 1d6>.
          avoid: Feel for the dot, and leave the rail alone.
      dressing:
        - A bar sign is cut by the doorway, worn smooth with touching.
        - Rows of hooks, rings and bars have been scratched here for practice.
        - Painted on the wall, HANDS BEFORE EYES. EYES BEFORE FEET.
        - A ring sign marks a cranny, emptied long ago.
      dungeon-treasures:
        - a bishop's ring, with a pupil's label giving it full marks (<coins 170>)
        - {text: "a dark lantern of silver, whose shutter makes no sound (<coins 120>)", bulky: true}
