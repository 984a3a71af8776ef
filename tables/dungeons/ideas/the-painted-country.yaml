ideas:
  - name: The painted country
    tone: wondrous
    where: [tomb, cave, prison, palace]
    names: [Ochre Hall, the Painted Miles, Lamplight Country]
    text: <founder> of <age> was shut in here for life, and painted the world on the walls. By firelight the pictures can be walked into.
    rule: Every room has a picture. While a flame lights it from outside, anyone can step in, as far as a stone's throw. In the dark, those inside are paint, unharmed and unaware until it is lit again. Things carried out are real until they get wet. New drawings work too, if made with paint found here.
    tenants: [fey, spirit, bandit]
    unless: [swimmer]
    folk:
      - Climbing out of the wall with baskets, while one holds the torch
      - Flat on the wall among the painted figures, and beginning to move in your light
      - Carrying a painted ladder towards <there>, under an oilcloth
      - Calling into a picture for someone to come back, as their candle burns down
    beasts:
      - Painted on the wall in mid stride, and stepping out as your light arrives
      - Smeared with wet ochre, from hunting painted deer
      - Pushing at a dark picture, which was open a moment ago
    traces:
      - Footprints of yellow ochre come out of the wall, and end at a puddle.
      - A burnt-out torch lies under a picture of a running man, in today's clothes.
      - As the light touches the wall, painted grass begins to blow.
    clue: Painted in a corner, COME AND SEE ME, BUT SHELTER YOUR LAMP FROM MY RAIN.
    prize: the painter's box of ground jewels
    goal:
      name: The last picture
      draw: [1 lamp wall]
      seen: A painted **storm** fills the wall, and blows real rain over a lamp stand. Far inside, <founder> sits under a tree with a paintbox, waving.
      text: The box (<prize.worth>) is real, and is given to whoever walks in for it. That takes three rounds each way, and the rain drowns any unshielded flame in four. Anyone inside then turns to paint, and is smeared for <damage 2d6>.
    pieces:
      ruins:
        - id: keepers-followed
          text: One by one the keepers went in to see, until nobody was left to tend the lamps.
          traces: ["A painted guard lies in painted clover, with his boots off.", A row of lamps stands before the wall. All have burnt dry.]
      entrances:
        - {id: red-hands, opening: cave, text: "Hundreds of red hands are painted round a cleft in the rock. When a torch is lit, they beckon."}
      dungeon-hooks:
        - {id: dropped-candle, text: "Sixty years ago a girl held the candle while her sister stepped into a wall here, and dropped it. She has saved up to send someone back."}
      tenancies:
        - name: The harvesters
          kind: band
          who: <tenants.who> (<tenants.room>) fetch corn and cattle out of the walls, and sell them in dry weather. The pictures are going bare.
          want: A painter, to put back what they have taken before their buyers come with ropes.
          seat: Their leader, <tenants.leader>, is painted from the left knee down, having lost the real leg, and dreads water. Anyone who can draw a fair cow is offered a partnership.
          lair:
            name: The stripped farm
            draw: [1 sacks wall, 1 brazier centre]
            seen: A painted **farm** covers the wall, full of white gaps in the shape of sheep. Sacks with brush marks on them are stacked before it.
            text: The band sleeps in the farmhouse, leaving one outside to feed the brazier.
            hides: Real, and therefore hidden down the painted well
          token:
            seen: A horn of red **paint** and a hare's-foot brush lie under a half-finished calf, which is trying to stand.
            text: There is enough for three things, each up to the size of a cow. The band would trade its hoard for it.
          traces: [A puddle of brown paint has a real cowbell lying in it., A painted orchard has been picked as high as an arm can reach.]
          says: A man bought six fat sheep near <dungeon>, <here.way>, and they ran in the rain.
          fact: True. They ran down the lane in streaks. <tenants.who> take them out of pictures.
        - name: The thing in the background
          kind: hunter
          unless: [long arm, corridor eel, pit pike, hindmost, asanbosam]
          who: <other.a> from <other.room> has found that the pictures join up behind the hills. <tenants.who> (<tenants.room>) live in the dark for fear of it.
          want: It wants light to hunt by. They want it caught in one picture, and that picture washed.
          rule: When a picture has been lit for a turn, it shows in the distance on 2 in 6. It steps out three rounds later, unless the light is put out first.
          seat: Their leader, <tenants.leader>, begs visitors to hood their lamps. They have seen <other.who> go every day to drink at the picture in <token>.
          other: It lies half in and half out of the wall. Hurt, it backs into the picture.
          lair:
            name: The red meadow
            draw: [1 fire wall, 1 bones scattered]
            seen: A seep of oil burns before a painted **meadow**. Real bones spill out of the picture, and painted ones lie further in.
            text: A cloak smothers the burning oil. With no other light, anything halfway into the picture is stuck fast.
            hides: Ten paces into the picture, in the long grass
          token:
            draw: [1 trough wall]
            seen: A painted **waterhole** lies in a ring of cliffs with one gap. Below it, a real trough holds water and a sponge.
            text: Wipe out the gap, and whatever is drinking has no way back. Put out the light, and it can be sponged away.
          traces: [Every painted bird on this wall has just taken flight., A painted shepherd has been dragged off behind a painted rock.]
          says: Don't stand looking at the pictures in <dungeon>, <here.way>. Something in them gets bigger.
          fact: True. It is <other.who>, coming nearer.
      rooms:
        - name: The orchard wall
          draw: [1 tree wall]
          seen: A painted **orchard** stirs in your light. One bough has grown out of the wall, and its apples show brush marks.
          text: The apples taste of chalk. Eating one stops hunger until the next drink. Thrown, they burst into a blinding red dust.
          hides: In a painted basket, five paces in
          folk: Up a painted tree, passing down apples
          beast: Sniffing at a flat windfall
        - name: The horses
          draw: [1 beast wall]
          seen: Ochre **horses** gallop round the walls as the flame flickers. A real halter hangs out of the rock, swinging.
          text: Catching one with the halter takes <check dex>. Led out, it carries two and never tires, until its first ford or shower.
          hides: In a saddlebag on the slowest horse
          folk: Creeping into the picture with a noose
          beast: Racing the horses along the wall
        - name: The shore
          draw: [1 boat wall]
          seen: A painted **sea** breaks on the wall, and dry blue dust washes over your boots. A boat is drawn up, its prow sticking out.
          text: The sea is not wet, and can be breathed. A visitor's real pearl earrings (<coins 45>) lie ten feet down, three rounds from shore.
          hides: Under the boat's stern seat, inside the picture
          folk: Fishing in the wall with a real line
          beast: Blue to the shoulders, pawing at a crab
        - name: The battle
          draw: [1 banner wall]
          seen: A painted **army** stands with bows drawn. Arrows of soot and lime stick out of the floor, all round a dropped lantern.
          text: After three rounds of light, the archers loose at the light, for <damage 1d6>. A quick visitor can carry off a spear or shield first.
          hides: Under the painted standard, two rounds' run there and back
          folk: Gathering arrows by touch, with no light
          beast: Stuck with a painted arrow
        - name: The colour store
          draw: [1 table centre]
          seen: '**Shells** of red, black and yellow paint lie on a slab. A mouse sketched beside them sits up in your light, and runs off.'
          text: There is enough for two drawings no bigger than a door. A drawn hole goes five feet into the wall, while it is lit.
          hides: In a cupboard drawn on the side of the slab
          folk: Drawing a sausage, tongue between teeth
          beast: Hunting the sketched mouse
        - name: The sickbed
          draw: [1 bed wall]
          seen: A real **bed** stands empty. On the wall a woman lies in a painted one, with an arrow in her side. She begins to gasp.
          text: The woman's friends put her in the picture until they could fetch help. She dies after a turn of torchlight or lamplight. Healed, she can guide the party to <goal>.
          hides: Under her painted pillow
          folk: Shading a candle from the picture
          beast: Lying on the empty bed
        - name: The washed wall
          draw: [1 pool wall]
          seen: A leak has run down a painted **town**. Half a street is left, where the people are stacking sandbags. The puddle below is rainbow-coloured.
          text: Stop the leak, and the painted townsfolk give one ordinary item daily. Anyone inside when the light fails takes <damage 1d6> from the wet.
          hides: In the last dry house
          folk: Holding a hat under the drip
          beast: Lapping up what was a market
        - name: The noon
          draw: [1 circle wall]
          seen: A **sun** of gold leaf is painted over a hayfield. When your flame shows it, warm daylight floods out across the room.
          text: The undead shun this light. An hour's sleep in the painted hay is worth a night's, if someone stays outside to mind the flame.
          hides: In the nearest haycock
          folk: Asleep in the hay, with real boots sticking out
          beast: Stretched in the patch of sun
      specials:
        - name: The blank wall
          draw: [1 bench wall]
          seen: One **wall** is smooth and white, with brushes laid ready. A small sketch in the corner shows a cottage, with real smoke coming out.
          text: Paint a place where you have slept, which takes three turns. Whoever walks in arrives there, with no way back. They are made of paint until the next sunrise, and a wetting does <damage 2d6>. The wall is white again by morning.
        - name: The portrait
          draw: [1 figure wall]
          seen: A life-sized **figure** is painted here, with no face. It turns towards the light, and holds out a brush.
          text: Give it a face, and it steps out as that person's double, with 1 <term hp> and no voice. It obeys the painter until it gets wet. The person portrayed looks faded meanwhile, and even friends forget to count them.
      traps:
        - name: The painted floor
          draw: [1 pit centre]
          seen: A **gorge** is painted across the floor, with tiny eagles in it. They have started to circle.
          text: Whoever treads on it while it is lit falls in, for <damage 1d6>. If they held the only flame, they are now paint.
          avoid: Cover the lights and walk across, or splash a path with water.
        - name: The north wind
          seen: A painted **face** with swollen cheeks looks out of a snowfield. Dead torches litter the floor.
          text: After a round of light it blows. Every flame goes out, and all must <save str> or be whirled into the picture.
          avoid: Keep the light off it, or wipe away its mouth.
      dressing:
        - Painted deer lift their heads along the wall as the light comes in.
        - A painted road winds into the wall, and real dust blows out along it.
        - A painted stream runs round the room. Near a flame, it can be heard.
        - Half a real glove sticks out of a painted hedge.
      dungeon-treasures:
        - a lump of lapis worn to a crayon (<coins 130>)
        - {text: "a painter's lamp of alabaster with a gold rain hood (<coins 200>)", bulky: true}
