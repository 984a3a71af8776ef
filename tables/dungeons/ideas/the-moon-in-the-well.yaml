ideas:
  - name: The moon in the well
    tone: wondrous
    where: [wizard, temple, smugglers]
    names: [Moonwell, the Drawn Moon, the House of Black and White]
    text: <founder> of <age> caught the moon's reflection in a well, and put a lid on it. Half of this place is built of moonlight, and half of shadow.
    rule: Any water here, uncovered in a bowl, holds the moon and lights the room. By moonlight, white things are solid and black things are mere shadow. Without it, black is solid and white is mist. A lifeless thing coated in chalk or soot obeys too. A bearer who fights must <save dex> or spill it.
    tenants: [smuggler, cultist, nocturnal]
    folk:
      - Walking very slowly behind one who carries a brimming bowl
      - Stepping out of a black patch of wall, on their way from <there>
      - Rubbing soot over a sack of loot, so that it will vanish by moonlight
      - Digging out a friend whose bowl spilt halfway through a pillar
    beasts:
      - Standing in the middle of a misty white statue
      - Transfixed by the moon in a puddle
      - Caught by one end in a black stone, and waiting for the moon
    traces:
      - A hand-sized patch of wall has been sooted. By moonlight it is a peephole.
      - A full moon shines in a puddle, though there is only roof above it.
      - Carved round a bowl and its lid, OPEN FOR THE WHITE, SHUT FOR THE BLACK.
    clue: A picture shows the moon falling through a white bucket, and a plain net catching it.
    prize: a silver dish with the moon in it
    goal:
      name: The well
      draw: [1 well centre]
      seen: A black lid covers a **well**, and light leaks round it. A white bucket hangs above, as faint as breath.
      text: By moonlight the lid is shadow, and the bucket draws up a silver dish (<prize.worth>). At the rim, all moonlight fails. The dish falls through the misty bucket and breaks, unless netted. The lid turns solid on anyone leaning in, for <damage 2d6>.
    pieces:
      ruins:
        - id: eclipse
          text: An eclipse came while the household was on the white stairs.
          traces: [A heap of bones lies under a white step that hangs in the air., An almanac lies open at an eclipse that nobody had looked up in time.]
      entrances:
        - {id: black-door, opening: door, text: "A door of black stone has no handle or hinge. Beside it are a bowl and a spring, and the moon shines in the spring at noon."}
      dungeon-hooks:
        - {id: moonless-lake, text: "The moon has never shown in one village's lake, and the eels will not run without it. The fishers ask for it back from <goal>."}
      tenancies:
        - name: The moon-runners
          kind: band
          who: <tenants.who> (<tenants.room>) carry whitened goods past every toll in the country, as mist in a bottle. They come here to make them solid again.
          want: Moon water that will keep outside for longer than a night.
          seat: Their leader, <tenants.leader>, wears a sooted sword and a chalked one, and keeps a foot on the lid of a bowl. Visitors must chalk their weapons, which leaves them mist until that lid is lifted.
          lair:
            name: The empty warehouse
            draw: [1 crate wall, 1 vessel centre]
            seen: White **bales** stand in stacks, so faint that the wall shows through them. A covered basin is chained in the middle.
            text: By moonlight they are solid silk and salt, and the stacks make a maze.
            hides: In a chalked chest, which is mist until the basin is uncovered
          token:
            seen: A **flask** of black glass is stoppered with a pearl. A thin crescent floats in it.
            text: Water kept in it holds the moon for a month, anywhere. <tenants.who> would give a share in their trade for it.
          traces: [A bucket of whitewash has a brush standing in it., One set of footprints is chalk and the other soot.]
          says: The gang at <dungeon>, <here.way>, can get a bale of silk through a keyhole.
          fact: True. Whitened there, it is mist until their moon shines on it.
        - name: The sooted hunter
          kind: hunter
          unless: [long arm, corridor eel, pit pike, hindmost, asanbosam, ceiling cat, hush hound, pale mother, troll, basilisk]
          who: <other.a> dens in <other.room>, and has drunk shadow until it is black right through. <tenants.who> (<tenants.room>) dare not let their bowls run dry.
          want: It wants every bowl spilt. They want it caught inside something when the moon goes out.
          rule: By moonlight it is a shadow, which cannot hurt or be hurt and slides through black stone. It follows the party, and attacks as soon as the moon is covered or spilt.
          seat: Their leader, <tenants.leader>, has not slept lying down for a month, for fear of kicking the bowl. They give a lidded cup to anyone who will look in <token>.
          other: It is solid here, unless a moon is brought. If it turns solid while inside black stone, it takes <damage 2d6> and is held until the moon shines again.
          lair:
            name: The dark of the moon
            draw: [1 bones scattered]
            seen: Hundreds of **bowls** lie upside down on a dry floor. Some have a skeleton's hand still under them.
            text: One is silver (<coins 40>), with a hinged lid that can be worked by a thumb.
            hides: Inside a black boulder, to be reached by moonlight
          token:
            seen: A **bag** of powdered pearl lies beside a dropped bowl.
            text: Thrown over <other.who>, it makes it white for a day. It is then harmless mist, except by moonlight.
          traces: [A bowl has been tipped over and licked dry., Black tracks go into a black wall.]
          says: Count the shadows in <dungeon>, <here.way>, and do not spill your drink.
          fact: Good advice. One of them is <other.who>, which is harmless only by moonlight.
      rooms:
        - name: The bowl room
          draw: [1 fountain wall]
          seen: Lidded **bowls** are stacked by a spring. One is open, and holds a full moon. Its light turns a black shelf to shadow.
          text: Six bowls are whole. Cover the open one, and the shelf turns solid, with a stick of chalk and a pot of soot.
          hides: Behind the stack, in a black jar
          folk: Filling a bowl to the very brim
          beast: Lapping at the moon
        - name: The white stair
          draw: [1 dais centre]
          seen: A white **stair** climbs to a ledge, as faint as mist. One step is solid, where a moonlit puddle shines on it.
          text: The ledge holds a moonstone (<coins 45>). The top step is black, and drops anyone who treads on it by moonlight, for <damage 1d6>.
          hides: On the ledge
          folk: Waving an arm through the steps
          beast: Lying inside the misty stair
        - name: The half-buried man
          draw: [1 pillar centre]
          seen: A skeleton's arm and leg stick out of a black **pillar**. A bowl lies below the hand, with a last drop of moonlight.
          text: By moonlight the rest of him falls out, with a rope that is white for half its length and black for the other.
          hides: Inside the pillar
          folk: Shaking the skeleton's hand, for luck
          beast: Tugging at the leg
        - name: The two feasts
          draw: [1 table centre]
          seen: A **table** is laid with black bread and plums, round a covered tureen that leaks moonlight. White loaves hover among them like steam.
          text: Either meal feeds four. The white is solid only while the tureen is open, and those who eat it are hungry again out of the moonlight.
          hides: At the bottom of the tureen
          folk: Lifting the lid to get at the cheese
          beast: Biting at a loaf of mist
        - name: The chessmen
          draw: [1d2+1 statue scattered]
          seen: Man-high **chessmen** stand about, the black solid and the white like fog. By moonlight it is the other way round.
          text: The white king is hollow. One person can step inside while he is mist, and is sealed safely in while moonlight shines.
          hides: Inside the black queen
          folk: Leaning on a black rook
          beast: Prowling through the white pieces
        - name: The limner's bench
          draw: [1 bench wall]
          seen: Pots of **whitewash** and lampblack stand by a moonlit basin. A hammer's head has been painted black, and is only a shadow.
          text: There is enough of each to coat a door or a suit of armour. A coat goes a foot deep, and lasts until washed.
          hides: In a blacked box, under the basin's light
          folk: Whitening a set of arrows
          beast: Piebald, from the pots
        - name: The phases
          draw: [1 trough wall]
          seen: Seven **basins** hold seven moons, from a paring to the full. A white statuette behind each is more solid than the last.
          text: A half-covered bowl gives a half moon. Black and white are then both like deep mud, and can be waded through or sunk down safely.
          hides: In an eighth basin, which is dark
          folk: Sliding a lid to and fro
          beast: Asleep under the thinnest moon
        - name: The swan boat
          draw: [1 boat centre]
          seen: A white **boat** floats a yard above the floor, on the moonlight from a bowl in its own bow.
          text: It carries three at a walk, over anything. The bowl has a crack, and runs dry after three turns unless topped up.
          hides: Under the stern seat
          folk: Dozing in the boat
          beast: In the boat's shadow
      specials:
        - name: The moon's cup
          draw: [1 dais centre, 1 vessel on]
          seen: A **cup** of bone and a cup of jet stand by a moonlit basin. Both are worn at the lip.
          text: For an hour, the bone cup turns a drinker and their gear white, and the jet cup black. The white are solid only by moonlight, and the black only without it. Turning solid inside something does <damage 1d6>, and throws them out. The cups work only here.
        - name: The far shore
          draw: [1 pool centre]
          seen: The moon fills a **pool** from edge to edge, so near that its mountains cast shadows. A white ladder leads down.
          text: The ladder ends on the moon, among everything that was ever lost. A turn's search finds one thing that the searcher once lost, once only. If the pool is covered or stirred meanwhile, searchers are stranded there for a day.
      traps:
        - name: The black flags
          draw: [1 pit centre hidden]
          seen: The middle of the floor is black **slate**. A trodden path goes round it, splashed with moonlit drops.
          text: By moonlight it is only shadow. Whoever steps on it then falls for <damage 1d6>, and is roofed in if the bowl spills.
          avoid: Cover the bowl, or follow the path.
        - name: The white blades
          seen: Wisps of white **mist** swing to and fro across the room, curved like scythes.
          text: By moonlight the wisps are solid. Anyone crossing with an open bowl must <save dex>, or take <damage 1d6> and drop it.
          avoid: Cover the bowl, and walk through them by torchlight.
      dressing:
        - A white statue stands here like smoke, until moonlight touches it.
        - Every drop on the wall has a tiny full moon in it.
        - Moths circle a covered bowl, which leaks silver light.
        - Where a thread of moonlight crosses a black bench, the stone is only shadow.
      dungeon-treasures:
        - a string of pearls that wax and wane (<coins 210>)
        - a lidded cup of jet and ivory, only half of which is ever there (<coins 130>)
