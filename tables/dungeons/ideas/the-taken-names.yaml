ideas:
  - name: The taken names
    tone: grim
    where: [library, wizard, tomb, prison]
    names: [the Unnaming, Leadtongue, the House of Nobody]
    text: <founder> of <age> collected people by their names, and had no need of chains. A name spoken here still comes loose from its owner.
    rule: Anyone called by their true name here coughs it up as a lead tag, and forgets it. Whoever holds the tag may give them one order each turn, which they must <save wis> to refuse. Whoever wears it is taken for them by everyone. Swallowing it restores the name. Nicknames are safe.
    tenants: [cultist, understudy, hag, lich, afterword, zombie]
    folk:
      - Calling one another Left, Right and Behind
      - Fighting on the floor over a lead tag, while its owner looks on blankly
      - Marching to <there> against their will, and begging to be tripped up
      - Calling out common names into the dark, one after another, and listening for a cough
    beasts:
      - Wearing a lead tag, and for a moment the very image of somebody's aunt
      - Nosing at a spill of lead tags, which whisper when moved
      - Pacing out an order given long ago, ten steps and turn
    traces:
      - A name has been chiselled off the wall, and the chips swept up and taken.
      - A skeleton has written AM I and six different names, each crossed out.
      - Daubed on the wall, IF I FALL, DO NOT CALL OUT TO ME.
    clue: Scratched under the name of <founder>, THE KEEPER CAN BE CALLED TOO.
    prize: a coat of names in gold and lead
    goal:
      name: The collection
      draw: [1 throne centre, 1 figure on]
      seen: A seated corpse wears a **coat** of ten thousand tags. It looks like a different person at every breath, and each is someone dear.
      text: Call the corpse by its name, <founder>, and it coughs up a tag and can be ordered to undress. Otherwise, whoever touches the coat (<prize.worth>) hears it call their name, takes <damage 2d6>, and loses their tag to it.
    pieces:
      ruins:
        - id: last-order
          text: The last order given was to wait, and nobody came to give another.
          traces: [A skeleton stands upright in the corner with a tray in its hands., Two footprints are sunk in the dust. Someone stood here until they fell.]
      entrances:
        - {id: blank-lintel, opening: door, text: "The inscription over the door has fallen out, letter by letter. A pleasant voice within asks who is there."}
      dungeon-hooks:
        - {id: stranger-at-home, text: "A stranger has moved into the miller's house, and the whole family takes him for the miller. A nameless man in the ditch says that he lost something here."}
      tenancies:
        - name: The nobodies
          kind: band
          unless: [undead, spirit, construct, fiend]
          who: <tenants.who> (<tenants.room>) have all lost their names. They have a bowl of tags, and cannot tell which is whose.
          want: To know who they were. Two swallowed the wrong tags, and now grieve for each other's children.
          seat: Their leader, <tenants.leader>, goes by a borrowed name, and fears to learn the real one, since one of the band was a traitor. They will give the spare tags for the sketchbook in <token>.
          lair:
            name: The sorting room
            draw: [1 table centre]
            seen: A **bowl** of lead tags stands among boots, lockets and letters, laid out in rows. Threads join some of them, and have been often moved.
            text: Whoever snatches the bowl can order any one of the band each turn, without knowing which will obey.
            hides: In one heap, since nobody knows whose it is
          token:
            seen: A **sketchbook** lies open in the dust, with a stick of charcoal in the fold.
            text: It has a likeness of each of the band, with the name beneath. Under the leader's is added, SOLD US.
          traces: [A shirt has had its collar turned out in search of a name., Someone has practised several signatures here and liked none.]
          says: My cousin's with the band at <dungeon>, <here.way>. Looked right at me and never knew me.
          fact: True. <tenants.who> there have lost their names, and would pay to be told one.
        - name: The new collector
          kind: master
          who: <other.a> (<other.room>) holds the tags of <tenants.who> (<tenants.room>) on one ring, and sends them out to learn travellers' names.
          want: It wants the name of a ruler. They want the ring dropped, for just one round.
          rule: Its orders carry to any room. It sends a servant to befriend the party, ask their names and read their belongings. It uses what it learns as soon as they meet.
          seat: Their leader, <tenants.leader>, has been ordered to tell nothing, but was not forbidden to point, and points again and again towards <token>.
          other: It asks courteously whom it has the honour of addressing. The ring hangs from one finger. Its own tag is not on it.
          lair:
            name: The audience room
            draw: [1 throne far-wall, 1 lectern wall]
            seen: A **book** lies open for visitors to sign, with a fresh pen. A silver dish is set below it, at the height of a bowed head.
            text: Each signer's name is read aloud, and the dish catches the tag. The book gives the last three victims, and their towns.
            hides: In a cabinet of tiny drawers, behind the best names
          token:
            draw: [1 well corner]
            seen: A fine **wire** is tied to a nail, and runs down a narrow shaft.
            text: On the end is a ball of wax, and in that <other.who>'s own tag. It coughed this up on purpose, so that nobody could call it out.
          traces: [A stolen letter lies here with the name cut neatly out., A servant has bitten through a strap while trying not to obey.]
          says: Give a false name at <dungeon>, <here.way>, and warn your friends to use it.
          fact: Good advice. <other.who> there owns everyone who gave a true one.
      rooms:
        - name: The receiving room
          draw: [1 trough centre]
          seen: A kneeling rail runs along a **trough**. Lead tags lie in the bottom, each stamped with a name, among teeth.
          text: Their owners are long dead. Wearing one, a person passes among the dead here as a fellow servant, until they speak.
          hides: In the trough's drain
          folk: Raking through the tags, and mouthing each
          beast: Lying in the trough, on the tags
        - name: The drawers
          draw: [1 shelves wall]
          seen: Thousands of tiny **drawers** are marked COOKS, SOLDIERS, WIVES. A lead name lies in each. One drawer is rattling.
          text: The rattling tag belongs to one of the next group met here that can speak. It tugs gently towards them.
          hides: In the drawer marked KINGS
          folk: Opening every drawer in turn
          beast: Pawing at the rattling drawer
        - name: The two friends
          draw: [1 bones centre]
          seen: One skeleton lies under a fallen beam. Another kneels by it, holding a lead **tag** to its jaws. The tag says ANNA.
          text: Scratched nearby, I SHOUTED HER NAME AS IT FELL, AND SHE STOPPED TO COUGH. Fed the tag, Anna's skull answers one question.
          hides: Under the beam, in Anna's satchel
          folk: Heaving at the beam
          beast: Denned under the beam
        - name: The melting pot
          draw: [1 cauldron centre]
          seen: Lead name tags lie half melted in a **pot**. Grey figures with smooth faces have been painted round the wall, all holding hands.
          text: A tag melted here is gone. Its owner can never be named or ordered again, and everyone who loved them forgets them.
          hides: Under the cold dross
          folk: Holding a tag over the pot, and hesitating
          beast: In the ashes under the pot
        - name: The wardrobe
          draw: [1 mirror wall, 1 rack wall]
          seen: Lead tags hang on ribbons beside a **mirror**. In the glass, a whole person hangs from each ribbon.
          text: Three tags still work, naming a long-dead bishop, midwife and guard. Each disguises its wearer perfectly as that person, for one day.
          hides: Behind the mirror
          folk: Trying on a ribbon, and turning into a bishop
          beast: Growling at the people in the glass
        - name: The nursery of no names
          draw: [1d2+1 bed wall]
          seen: The **cots** are labelled HUSH, NOT YET and THAT ONE. A sampler says, WHAT WAS NEVER GIVEN CANNOT BE COUGHED UP.
          text: The servants left their children unnamed, to keep them free. Wax earplugs lie in each cot. Whoever cannot hear their name called keeps it.
          hides: In the cot marked LITTLE STRANGER
          folk: Kneading wax into their ears
          beast: Curled in a cot
        - name: The treadwheel
          draw: [1 wheel centre]
          seen: A skeleton walks in a **wheel**, on the stumps of its shins. A lead tag is nailed up just beyond its reach.
          text: Whoever pulls out the nail commands the skeleton. It can carry a load or spring a trap. Given the tag to swallow, it lies down.
          hides: Under the wheel, in the bone dust
          folk: Sitting on the axle for the ride
          beast: Snapping at the passing shins
        - name: The surgeon's bench
          draw: [1 table centre]
          seen: A **body** lies opened on a bench. Five lead tags have been taken from its stomach, and its face is five faces run together.
          text: The notes say that another's tag, swallowed, gives their memories for an hour, then comes back up. A second at once is fatal.
          hides: In the surgeon's basin
          folk: Reading the notes with one hand on their belly
          beast: Under the bench, catching drips
      specials:
        - name: The stamp
          draw: [1 machine centre]
          seen: A screw **press** stands by a tray of loose letters and three blank tags of lead.
          text: A tag stamped here and swallowed becomes one's true name. The old tag goes blank, and oaths, curses and orders laid on the old name fail. So do marriages, inheritances and the loyalty of followers.
        - name: The calling horn
          draw: [1 centrepiece wall]
          seen: A lead **horn** curls out of the wall, with a cup hung under its mouthpiece. The cup has tooth marks.
          text: A true name spoken into it is heard in every room, and its owner's tag drops into the cup. The horn then calls the speaker's name, as loudly, and that tag drops at the feet of the strongest creature here.
      traps:
        - name: The mother's voice
          seen: A plaster **face** on the wall is slowly becoming someone's mother. A grating lies below it.
          text: It calls the nearest person by name. Their tag drops through the grating, and costs a turn and <damage 1> to fish out. Until then, anyone's order binds them.
          avoid: Stop the ears, cover the grating, or smash the face.
        - name: The reader
          seen: A brass **eye** on a stalk peers at shields, collars and the flaps of packs.
          text: It reads out any name that it finds. A brass hand catches the tag, and orders its owner to run at the wall, for <damage 1d6>.
          avoid: Cover all writing, or show it an enemy's name.
      dressing:
        - A lead tag lies in a dried spatter. It says TOMAS, and is bitten.
        - Every portrait here has a small oblong hole where the name was.
        - Everyone's own name rises in their throat here, with a taste of lead.
        - Empty hooks cover one wall, and four have been freshly polished.
      dungeon-treasures:
        - a gold locket made to hold a tag, and shaped for swallowing (<coins 130>)
        - a silver naming cup, with the name gone and the dent of it left (<coins 170>)
