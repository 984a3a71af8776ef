regions:
  - name: the Retreat
    tone: grim
    where: [tundra, grassland, heath]
    climates: [cold]
    text: An army walked home across this plain one winter, and none of it arrived. It shed its plunder first, then its engines, its wounded and its boots. The rearguard is still on the way, and falls in behind anyone who walks as if they knew the road.
    custom: Each night here, 1d6 frozen stragglers join the end of the party's line. They do no harm while it keeps moving. For every ten of them a ration vanishes daily. They leave only if given an order by someone in an officer's coat.
    pieces:
      landmarks:
        - name: the Burnt Bridge
          centrepiece: true
          text: Black piles cross a frozen gorge. A retreating army's marshal fired the bridge once his carriage was over. On the near bank eight thousand dead soldiers stand in good order, glazed with ice, waiting their turn.
          cast: {town: settlement}
          do: Three days' work lays a plank way. They file over, each dropping a coin, <coins 250> in all, and go on towards <town>, where some of them have widows.
        - name: the Plunder Mile
          text: A starving army dropped its loot here, heaviest first. A gilded bed is followed by carpets and candlesticks. Then come spoons and rings, and last of all a doll.
          do: Take up to <coins 120>. For each <coins 20> taken, one frozen soldier follows the taker everywhere, even indoors, until it is given away.
        - name: the Horse Shelters
          text: Three hundred dead horses lie in a hollow, each slit along the belly and laced up again from inside. Soldiers crawled in for warmth, and their feet stick out.
        - name: the Hospital Sledges
          text: A line of sledges stands with the traces cut. Frozen soldiers are tucked up in them, and whisper to ask whether the drivers are back with fresh horses.
          do: Tell them that they were abandoned, and they lie back and crumble, leaving twenty good blankets. Tell them that help is coming, and they pass on the watchword, which halts any of the army's walking dead.
        - name: the Colours' Hearth
          text: A ring of frozen officers sits round a patch of ash, in which lie twelve brass eagles and a little gold fringe. They burnt their flags for warmth.
          do: One greatcoat can be worked loose in an hour. The army's walking dead obey its wearer, and any wolf or widow of this country attacks that person first.
        - name: the Wrong Turning
          text: A lost army's trail of dropped gear bends left round a knoll, and goes on into the waste. From the top of the knoll, looking right, one can see chimney smoke.
          do: The smoke is a shepherd's, who has a fire and food. Dead soldiers following the party take the left turn, and are gone.
      situations:
        - name: The marshal's stove
          cast: {marshal: person he, servant: person}
          seen: A carriage without wheels has been banked with turf and made into a hut. Frozen soldiers stand round it, six deep, at attention.
          twists:
            - truth: <marshal> abandoned his army, got this far, and has not dared open the door in thirty years. If he led the dead off the plain they would lie down, but the walk would kill him. <servant>, who was his drummer, has fetched his food through their ranks ever since.
              says: The marshal died with his men, <here.way>, sword in hand. There's a song about it.
              fact: False. <marshal> is alive, and warm.
              outcomes:
                - when: The marshal is made to march
                  now: <marshal> lies at the head of a long row of mounds. <servant> has the hut, and beats the drum for travellers, which sends their stragglers to rest.
                  news: The old army was seen marching, in step, with its marshal at its head.
                  effects: {kill: <marshal>}
                - when: The drummer is taken away instead
                  now: <servant> has gone to see a town. <marshal> offers his medals through the shutter, one for each loaf, and will lend a dozen of the dead for a day.
        - name: The boot sellers
          cast: {gleaner: person, town: settlement}
          seen: A family is thawing a row of dead soldiers' legs over a trench of embers. Behind them stands a sledge, heaped with boots.
          twists:
            - truth: <gleaner> has shod half of <town> this way, and kept seven people alive. But the barefoot dead have begun to follow their boots. Two hundred are on the way, very slowly, and will arrive <due>. They take the feet as well. Giving the boots back means a winter without any.
              says: Best boots I ever had, and cheap. They're from <here.way>. Odd thing is, they always want to go the same way.
              fact: True. Their owners are coming for them.
              deadline: {days: 14, now: "The soldiers are back in their row, all shod. <gleaner> hides among them from the people of <town>, where many go on their knees and little work is done.", news: "Dead soldiers came to <town> in the night, and took back their boots.", effects: {dear: <town>}}
              outcomes:
                - when: The boots are collected and returned
                  now: The dead lie quiet, and <town> goes in rags and straw. <gleaner> has no trade left, and will guide the party across the plain for food alone.
                - when: The barefoot dead are led astray
                  now: Two hundred barefoot soldiers circle a pole with one boot on it. <gleaner> keeps the pole upright, and cuts the party in. If it falls they will go on to <town>.
      encounters:
        - id: asking-remains-uniform
          who: hearth beggar
          number: 1d3
          doing: Asking, in the remains of a uniform, how far it is now, and whether there is room at the fire
          clues: ["Footprints wrapped in strips of tapestry", "A marching song, at a quarter of the pace"]
        - id: searching-faces-frozen
          who: hobgoblin
          number: 1d4
          doing: Searching the faces of the frozen for a hired regiment of their own, and killing looters
          clues: ["A row of corpses, with the snow brushed from each face", "A gleaner's sledge, chopped in two"]
        - id: dragging-off-straggler
          who: glutton
          doing: Dragging off a straggler by the ankle, whose legs are still marching
          clues: ["A gnawed knapsack", "A furrow in the ground, with heel marks at a regular beat"]
      products:
        - name: dead man's boots
          text: Everyone in <town> wears some part of the same uniform, gleaned from <region>. The boots cost <price 8>. They will walk one more shift after their wearer is exhausted, or dead.

  - name: the Kind Snow
    tone: grim
    where: [tundra, glacier, mountains]
    climates: [cold]
    text: The cold here feels like warmth. The worse it is, the more it is like a summer evening, and the drifts look like turned-down beds. Those who live near go in pairs, with a pin, and trust nothing that is pleasant.
    custom: Each shift, everyone must <save wis> or take off a garment. The referee counts <damage 1d4> for each one shed, and tells no one until they fall. Fire feels bitterly cold. A companion's pinprick, for <damage 1>, brings back the truth for a shift.
    pieces:
      landmarks:
        - name: the Summer Meadow
          centrepiece: true
          text: Some two hundred frozen people lie about a white hollow in their shirts, hands behind their heads, smiling. The cold here is so deep that it feels like a summer noon.
          do: Their clothes and purses, holding <coins 220>, are piled at the rim. Searchers must <save wis> each turn or lie down. Anyone dying who is laid here gets no worse, ever.
        - name: the Folded Clothes
          text: A fur hat sits on a rock. Fifty paces on are the mittens, side by side, and then a coat, with the sleeves tucked in. Bare footprints go on from the boots, towards a smiling corpse.
          do: The cold here feels like warmth, and the owner undressed. The furs are sound, and will fit anyone.
        - name: the Cruel House
          text: A refuge hut has thorns on its benches, gravel in its beds and a wheel that shrieks in the wind. Over the door is written STAY WHERE IT HURTS.
          do: The cold here kills by feeling pleasant, so a night in the hut is wretched and safe. Guests get a burr-lined collar, which gives <term advantage> against the snow, charms and sleep.
        - name: the Counting Post
          text: A board tells travellers to take off their gloves here, look at their fingers and count the white ones. There is a block, a chisel and a covered pail.
          do: Frostbite is painless here. Anyone who looks finds 1d4-1 white fingers, which can still be saved by an hour at a fire.
        - name: the Bathers' Pool
          text: What looks like steam rises from a round blue pool, with steps cut down into it. Under the surface, frozen bathers sit in a ring, all leaning back at their ease.
          do: A flask of the water stays liquid and feels hot, but is deadly cold. Thrown, it does <damage 2d6>, and the victim must <save con> or sit down drowsy.
        - name: the Locked Coats
          text: A smithy rivets travellers into their furs, because the cold ahead feels so warm that people undress and die.
          do: Riveting costs <price 3>, and the wearer cannot shed a garment. Cutting the coat off again takes a file and an hour.
      situations:
        - name: The easy road
          cast: {guide: person, heir: resident}
          seen: A guide in a riveted coat is pulling a sledge. The passenger, wasted and yellow, has thrown off the rugs and is laughing for the first time in a year.
          twists:
            - truth: <guide> brings those in great pain here, at their own asking, to freeze in comfort. This passenger never asked. <heir> of <heir.home> arranged it, and said that the mind was gone. The sickness would mend with a month's nursing. The passenger, an uncle, begs not to be taken back.
              says: There's a healer <here.way> who can stop any pain. <heir> has sent an uncle.
              fact: Half true. <guide> leaves them in the snow.
              outcomes:
                - when: The passenger is dragged home to recover
                  now: <guide> keeps a camp here, and now asks every passenger three times. The uncle is well, has disowned <heir>, and has not forgiven the party for that lost afternoon.
                - when: The passenger is left in peace
                  now: An old man lies smiling in a drift. <heir> has the property and fears the party. <guide> has learned the truth, and is sitting near him, filing at a rivet.
        - name: The happy camp
          cast: {leader: person, cook: person, town: settlement}
          seen: Carriers in shirtsleeves are playing leapfrog round their loads. One, in furs, is tied to a sledge and screaming at them.
          twists:
            - truth: They are taking the winter's lamp oil to <town>. The cold here feels like warmth, but <cook> has a toothache and feels it truly, and <leader> has had the poor soul tied up as mad. The rest will all be dead <due>. They will fight anyone who brings fire near. Forcing them to a fire of the oil would save every one.
              says: The oil's late. They were seen <here.way>, drunk, and dancing about half naked.
              fact: Wrong about the cause. They are sober, and freezing.
              deadline: {days: 3, now: "Ten carriers lie in a ring, as if after a picnic, with <leader> among them. <cook> gnawed free, and guards the oil.", effects: {kill: <leader>}}
              outcomes:
                - when: The oil is burnt to save them
                  now: <leader> and ten carriers, short of many fingers, keep a beacon on the scorched spot and will haul for the party. <town> is spending the winter in the dark.
                  effects: {dear: <town>}
                - when: The oil and the cook are brought out
                  now: <leader> and the rest sit here in their shirts, frosted over. <town> has light. <cook> guides the party across the snow, and never speaks to them.
                  effects: {kill: <leader>}
      encounters:
        - id: helping-travellers-off
          who: rime bride
          doing: Helping travellers off with their coats, in kindness, so that they freeze
          clues: ["A scent of new-mown hay", "A drift, plumped and dented like a pillow"]
        - id: nestling-inside-partys
          who: ice louse
          number: 1d6
          doing: Nestling inside the party's bedding, feeling like hot bricks while draining its heat
          clues: ["A delightful warmth about the feet", "Pink specks on the snow"]
        - id: running-party-whip
          who: trapper
          number: 1d2
          doing: Running at the party with a whip of thorns, since only pain shows how cold they are, and with no breath to explain
          clues: ["Two sets of tracks, roped together, with a drop of blood at each halt", "Voices, steadily insulting each other"]
      products:
        - name: mercy snow
          text: To wish someone comfort is a curse in <town>. Its surgeons keep snow from <region> in straw, at <price 10> the handful. It ends all pain for an hour, and does <damage 1>.

  - name: the Wolves' Fold
    tone: grim
    where: [pinewood, woods, wooded-hills]
    climates: [cold, temperate]
    text: The wolves of this forest have learned husbandry. They keep a few hamlets of people, drive off bears and robbers, bring them meat in hard weather, and take eight a year. It is fewer than the winters used to take.
    custom: From the first night, 1d4 wolves escort the party, and fight anything else that attacks it. They head off whoever turns towards the forest's edge. Leaving takes a fight, a night march with <thief sneak>, or one beast or person left behind.
    pieces:
      landmarks:
        - name: the Counting Gap
          centrepiece: true
          text: Two boulders stand a shoulder's width apart, between long wings of piled brush. Each autumn the wolves run their herd of people through, and pick eight to eat. A white she-wolf lies on one.
          do: She understands speech. She will trade any one of her flock for two strangers, or for a way to cure mange.
        - name: the Doorless Hamlet
          text: Ten snug cabins stand in a clearing, with no fence, dog or door. Wolves keep these people as livestock. Each has a notch bitten from the left ear.
          do: The wolves bring meat for guests too. Anyone who sleeps here three nights wakes notched, and no wolf anywhere will harm them, until the autumn cull.
        - name: the Feeding Rock
          text: Haunches of elk lie on a flat stone, left by the wolves for the people whom they keep. Beside them are a sack of flour and a bolt of cloth, with a carter's hand still holding the cord.
        - name: the Iron Pit
          text: Every axe, spear and long knife that comes into the forest is carried here by the wolves and dropped down a cleft, so that the people they keep stay unarmed.
          do: A climber can bring up any common weapon, and one silvered spear. The wolves smell it on whoever has been down, and withdraw their protection.
        - name: the Bear's End
          text: The bones of an enormous bear lie across a path, among those of fourteen wolves. They died defending the children of a hamlet that they farm. People still put flowers on the wolves.
        - name: the Strays' Tree
          text: A pine stands alone, within sight of open country. Its upper branches hold the rags and belts of people who fled the wolves' keeping. Round the foot are the hollows where the pack lay and waited.
      situations:
        - name: The bellwether
          cast: {headman: person, chosen: person, town: settlement}
          seen: An elder in a wolfskin collar is rubbing fat on the doorpost of one cabin, very quietly, while a wolf looks on.
          twists:
            - truth: The wolves eat eight villagers a year, and <headman> marks which, to spare the children. This year there are not enough old, and the last mark is for <chosen>, who has been talking of escape to <town>. The pack comes <due>. <headman.first> is old enough to go instead, and has never offered.
              says: There's a village <here.way> that hasn't lost a child in twenty years. Their elder has a charm against wolves.
              fact: Half true. <headman> chooses who is eaten.
              deadline: {days: 8, now: "The cabin of <chosen> is empty and swept. Nobody here talks of leaving now, and <headman> reports all strangers to the pack.", effects: {kill: <chosen>}}
              outcomes:
                - when: The mark is moved to the elder's door
                  now: <headman> was taken. <chosen> wears the collar, hides spears under the floor for a rising, and has meanwhile had to begin a list.
                  effects: {kill: <headman>}
                - when: The hamlet is led out of the forest
                  now: The cabins are empty but for <headman>, whom the wolves still feed. The rest beg in <town>, thin and free. The pack is looking for new stock.
                  news: Wolves are herding travellers off the road, and not killing them.
        - name: Asking to come in
          cast: {father: person he, town: settlement}
          seen: A gaunt family kneels in a row at a line of wolf-marked trees, baring their left ears to be notched. A wolf is looking them over.
          twists:
            - truth: <father> buried two children last winter in <town>. The wolves feed the people they keep, and eat only eight a year, so his other three have better odds here. The wolves will take all but the eldest girl, who is lame. She is to be left here with a blanket.
              says: <father> and all his family were dragged off by wolves, <here.way>.
              fact: False. They went to ask for a place.
              outcomes:
                - when: The party takes the lame girl
                  now: <father> and the rest are notched and fattening. He comes to the trees for word of his daughter, and tells the party where the pack is hunting.
                - when: The family is given a living outside
                  now: <father> burns charcoal just beyond the marked trees, and shelters any who escape. On hungry nights the wolves leave a haunch where he can see it.
      encounters:
        - id: nudging-partys-thinnest
          who: wolf
          number: 1d4
          doing: Nudging the party's thinnest member towards a fresh hare, and watching until it is eaten
          clues: ["Pawprints on both sides of the path, keeping pace", "A fallen branch, dragged across the way out"]
        - id: walking-upright-look
          who: werewolf
          doing: Walking upright to look at the party's teeth and hips, and asking which of them are paired
          clues: ["A bare footprint among the pads", "Notches on a stick, made by biting"]
        - id: stringing-bows-shoot
          who: elf
          number: 1d4
          doing: Stringing bows to shoot the people of a hamlet, as the surest way to starve the pack
          clues: ["A wolf with a grey arrow in its eye", "Cabins drawn in the dirt, and counted"]
      products:
        - name: notched ear
          text: A barber in <town> will notch an ear with a wolf's jaw, for <price 6>. The pack of <region> then guards that traveller as its own, and comes to fetch them in autumn.

  - name: the Long Chain
    tone: grim
    where: [hills, mountains, tundra]
    climates: [cold]
    text: Convicts were sent here to quarry, all shackled to one chain sixty miles long. The warders left when the pay stopped, and took the key. The chain still lies over the hills, and three hundred people still live along it, each between the same two neighbours.
    custom: The chain is a sure guide in any weather, and news runs along it by taps. No tool cuts it. Its empty shackles lie open under the snow. Each day, 1 time in 6, the leader must <save dex> or be caught. One opens only when another closes.
    pieces:
      landmarks:
        - name: the Staple
          centrepiece: true
          text: A chain sixty miles long, with convicts shackled all down it, begins at an iron hoop leaded into bedrock. Generations of rubbing with sand have worn a groove one finger deep. An old man is rubbing now.
          cast: {ruin: dungeon}
          do: The old man knows that the last warder fled into <ruin>. The key is there, and opens every shackle at once, the murderers' with the rest.
        - name: the Long Street
          text: Stone huts stand in single file, twelve feet apart, with the convicts' chain running through every wall. When one convict goes for water, all the rest stand up and shuffle.
          do: For a day's fetching and carrying, the convicts will tap any question down the chain. Whatever has passed anywhere in the region is known within the hour.
        - name: the Hanging Span
          text: The convicts' chain crosses a ravine in one long curve, with thirty skeletons dangling from it by the ankle. One slipped, and dragged the rest over.
          do: It can be crossed hand over hand, with <check str>, saving a day. The convicts on both sides feel the weight, and may shake it.
        - name: the Warders' Mess
          text: A snug stone house has a stove, shelves of jars and a stack of dry logs. Hungry convicts have trodden an arc at the full stretch of their chain, four feet short of the door.
          do: Inside are sixty days' food. If it is handed out, the convicts warn the party of every open shackle. If it is kept, they lay shackles in the party's path.
        - name: the Left Feet
          text: A cairn of small bones stands by an axe and a block, where convicts have cut off a foot to be free of their chain. Crutch marks lead away towards the low country. Most stop within the mile.
        - name: the Ordered Stone
          text: Ten thousand dressed blocks are stacked ready for a palace whose king is forgotten. The convicts add one a day. They were promised their freedom when there was enough.
          do: If a stranger dressed as an official declares it enough, the convicts lay down their tools, and give that person any service within the chain's reach.
      situations:
        - name: The open shackle
          cast: {mother: person she kin, youth: person kin, town: settlement}
          seen: A chained woman has swept a patch of ground, and spread a meal on a cloth. She waves the party to the one seat, which is heaped with straw.
          twists:
            - truth: There is a shackle under the straw. When it closes, the one on her grown child, <youth>, will open. <mother> chained the child at five, to free a husband who promised to come back from <town> with a smith. He keeps a shop there. She would rather trap him than a stranger.
              says: There's a poor chained woman <here.way> who'll share her last crust with a stranger.
              fact: Half true. The seat is a trap.
              outcomes:
                - when: The husband is brought back to the chain
                  now: A shopkeeper from <town> sits twelve feet from <mother>, for life. <youth> is free, and will follow the party anywhere.
                  news: A respectable tradesman has been carried off to the quarries.
                - when: Some other creature is put in the shackle
                  now: <youth> is free, and stays to bring food to <mother>. Her new neighbour strains at the chain all night. The whole line now knows that beasts will do, and begs for more.
        - name: The dead weight
          cast: {elder: person, next: person}
          seen: A line of chained people is inching downhill ahead of the snow. It has stopped at one who lies on a hurdle. A convict is whetting a spade.
          twists:
            - truth: <elder> has a broken hip, and screams when dragged. The spade is to cut off the shackled foot, which would be fatal. Fifty people cannot reach their winter huts, and the pass closes <due>. <next>, chained alongside for thirty years, stands guard with a rock. Four free bearers could carry the hurdle down, at the cost of a week.
              says: The chain gang's late coming down, <here.way>. They'll be plotting something.
              fact: Wrong about the cause. They are waiting on <elder>.
              deadline: {days: 7, now: "Fifty humps lie in a line across the pass, with <elder> and <next> in the middle. Those further down are anchored by them, far from shelter, and beg for firewood.", news: "Fifty who were chained together have died in the pass.", effects: {kill: <elder>}}
              outcomes:
                - when: The party carries the hurdle down
                  now: The line is in its huts, and <elder> can sit up. <next> has tapped out the party's names, and everyone on the chain warns them of open shackles.
                - when: The spade is used
                  now: <elder> is under a cairn, and the line has got to shelter. <next> carries the empty shackle, open, and means to close it on one of the party.
                  effects: {kill: <elder>}
      encounters:
        - id: hauling-chain-hand
          who: frost giant
          doing: Hauling in the convicts' chain hand over hand, as one lifts a line of fish
          clues: ["The chain, taut and humming", "Frantic tapping, from further and further along"]
        - id: inspecting-links-fathers
          who: dwarf
          number: 1d4
          doing: Inspecting the convicts' chain, which their fathers forged, and ashamed to admit that a link heated and then packed in snow will crack
          clues: ["A maker's mark, freshly filed off", "A link wiped clean, and oiled"]
        - id: calling-roll-warders
          who: wight
          number: 1d2
          doing: Calling the roll in a warder's cap, and making up the number from whoever is at hand
          clues: ["Shackles laid open in a tidy row", "A dry voice counting, and starting again"]
      products:
        - name: chain tap
          text: The one-footed beggars of <town> come from <region>, and talk by rapping. For <price 10> one will teach it in a day. It carries through any wall, pipe or prison floor.

  - name: the Warning
    tone: grim
    where: [desert, badlands, scrub, salt-flat]
    climates: [arid]
    text: Someone buried a thing here, and spent the wealth of a nation on telling people to keep away. There are stone thorns, screaming faces and threats in seven dead scripts. Everyone who sees it all concludes that the treasure must be enormous.
    custom: Nothing is felt at the time. Whoever drinks, digs or sleeps on the ground here must <save con> a week later, or lose their hair and 1 <term hp> for good. Anything taken from below ground does the same each month to whoever keeps it.
    pieces:
      landmarks:
        - name: the Black Lid
          centrepiece: true
          text: A slab of black stone covers twenty acres, too hot to stand on by day or night. No bird crosses it. Robbers' shafts pit its edge, and beside each one the robbers lie dead and hairless in their blankets.
          do: An hour below yields a warm, blue-shining rod that any prince would buy for <coins 500>. The bearer must <save con> daily or take <damage 1d6>, which never heals.
        - name: the Field of Thorns
          text: Granite spikes fifty feet long burst from the ground at all angles, for miles. They were shaped so as to give no shade, no shelter and no pleasure. They were meant to keep people from a buried poison.
        - name: the Picture Wall
          text: Four carvings stand in a row. A man opens a box, sickens, lies down and is bones. The people of this country read from the other end, as a promise of resurrection, and bring their dead here.
          do: It warns of a poison buried hereabouts. An hour and <check int> finds a fifth panel under the sand, which maps the clean wells. With a copy, the region can be crossed unharmed.
        - name: the Howling Flutes
          text: Stone pipes on a ridge are cut to sound like a woman in grief, whichever way the wind blows. Treasure diggers have stuffed most of them with rags.
          do: Unstopped, they make every beast and hireling within a mile flee the region, and all others must <save int> or go too.
        - name: the Clear Spring
          text: Beautiful water runs into a basin, without a thread of weed or a single fly. A lizard that died on the rim years ago is still quite fresh. Every face carved round about has its mouth shut tight.
          do: The water has run through a buried poison. Drinkers must <save con> a week later, or lose their hair and 1 <term hp> for good.
        - name: the Translators' Stones
          text: Beside the first great inscription stands a smaller, in a later script, and then a smaller. Each people has copied the warning for the next, that what is buried here is poison. The last is a board, and says only WE DUG TOO.
      situations:
        - name: The shining gift
          cast: {digger: person, bride: resident}
          seen: A bald young traveller crawls along the track, bleeding at the gums, and smiling. Blue light shows through the seams of a satchel.
          twists:
            - truth: <digger> has the bride price at last, a cup of glowing powder dug up here, and does not know that it is poison. It will reach <bride> of <bride.home> <due>, and be handed round for the children to paint their faces. Whoever carries it back must <save con> or lose 1 <term hp> for good.
              says: <bride> will be rich. That sweetheart has struck sapphires, <here.way>.
              fact: False. It is the poison that the warnings are about.
              deadline: {days: 6, now: "<digger> is buried by the track, and the grave glimmers. <bride> is dead too, and the house is shut up, with a blue line under the door.", news: There was a betrothal feast where everyone shone. They are all sick now., effects: {kill: <bride>}}
              outcomes:
                - when: The cup is carried back and buried
                  now: <digger> lies under a cairn, having died content. <bride> believes that the party stole a fortune, and has brothers.
                  effects: {kill: <digger>}
                - when: The digger is convinced and takes it back
                  now: <digger> is dead at the mouth of a shaft, sitting up, facing outward. The sight turns back one robber in two. <bride> comes to tell the story to the rest.
                  effects: {kill: <digger>}
        - name: The last reader
          cast: {reader: person, lords: faction}
          seen: A hooded figure is nailing a fresh corpse to a post beside the path, and arranging its face. There are eight more posts.
          twists:
            - truth: <reader> is the last who can read the carved warnings that poison is buried here. The truth turns nobody back. A tale of a monster works, if there are bodies. So <reader.first> kills about three travellers a year, and reckons to save sixty. Now <lords> mean to send a hundred diggers, unless the party swears to the monster.
              says: There's a demon <here.way> that nails men to posts. No gold's worth that.
              fact: False. It is <reader>, keeping people from something worse.
              outcomes:
                - when: The party swears that the monster is real
                  now: The dig is called off, and <lords> keep away. <reader> shows the party the clean wells. There are ten posts now.
                  news: Even armed strangers ran from the thing in the waste.
                - when: The killer is stopped
                  now: <reader> hangs on the ninth post, and the path is thought safe. Diggers sent by <lords> go up it singing, and come down in carts.
                  effects: {kill: <reader>}
      encounters:
        - id: trailing-whichever-traveller
          who: grave jackal
          number: 1d4
          doing: Trailing whichever traveller has taken the most of the buried poison, before any sign of it shows
          clues: ["Tracks with too many toes", "A digger's body, sniffed all over and left uneaten"]
        - id: bringing-bright-grains
          who: gold ant
          number: 1d4
          doing: Bringing up bright, poisonous grains from a great depth, and dying in heaps beside them
          clues: ["A mound that glimmers after sunset", "Hollow husks, each bent differently"]
        - id: barring-way-acting
          who: animated statue
          number: 1d2
          doing: Barring the way, and miming death by the poison ahead. It breaks the legs of those who go on
          clues: ["An empty plinth, carved with a raised palm", "Drag marks, all leading outward"]
      products:
        - name: warning beetle
          text: There are many wigs in <town>, and few births. A caged beetle costs <price 15>. It ticks faster near anything from under <region>, or any other poison.

  - name: the Dry Tide
    tone: grim
    where: [salt-flat, desert, scrub]
    climates: [arid]
    text: The sea that lay here was drawn off to water a king's cotton. Its tide still comes in. Nothing can be seen of it, and nothing gets wet, but dust lifts and sways, sound goes dull, and whatever breathes is drowned.
    custom: The tide comes at dusk and dawn, ten feet deep, for an hour. Dead weed stands upright a turn beforehand. Anyone below the mark must <save con> each turn or take <damage 1d6>. It cannot be swum in, but wood that has once been a boat will float.
    pieces:
      landmarks:
        - name: the Stranded Fleet
          centrepiece: true
          text: Ninety fishing boats lie on cracked white ground, with families living in them. At dusk and dawn a vanished sea's unseen tide lifts them, and drowns anyone left on the ground.
          do: A place aboard costs a day's water. A plank from a hull floats one person, and costs <price 40>, since each one sold brings some family nearer the ground.
        - name: the Chasing Quays
          text: Five harbours stand one beyond another, a mile apart, each built more cheaply as the water drew back. The last is a row of stakes, and a trench dug by hand towards the horizon.
        - name: the Refuge Pole
          text: A mast is set in the flat, with pegs up it and a seat for two. A vanished sea's unseen tide rises to just below it at dusk and dawn. Five skeletons lie round the foot, and the lower pegs have been kicked off.
          do: Two can sit out a tide here, and a third can cling with <check str>. Replacing the pegs is noticed, and earns a free berth on any boat.
        - name: the Drowned Caravan
          text: Thirty camels and their drivers lie in camp, on a plain where it has not rained for years. They drowned, quite dry, in the unseen tide of a vanished sea.
          do: The bales hold cotton worth <coins 160>. Cotton fields drank the sea, so the tide comes a turn early for anyone who carries it, and no boat will take them in.
        - name: the Last Pool
          text: All that is left of the sea is a red pond, thick as syrup. It heaves with the moon. One huge old sturgeon lies in it, with her back out, and people walk for miles to ladle it over her.
          do: Give her a full skin of water, and the giver can breathe in the dead sea's next three unseen tides. If she dies, the tide will come in and stay.
        - name: the Lamp Tower
          text: A lighthouse stands among dunes, and is still lit as a refuge from the unseen tide that drowns walkers at dusk and dawn. Its door is fifteen feet up.
          do: The keeper lets down a ladder to anyone who brings oil. Without it, the climb takes <thief climb>.
      situations:
        - name: The heavy boat
          cast: {skipper: person, aunt: person, town: settlement}
          seen: A family is throwing its stove and bedding out of a grounded boat.
          twists:
            - truth: Boats here float on an unseen, drowning tide, but this hull is too dry, and will fail to lift all seven of <skipper>'s family <due>. Old <aunt> means to step overboard. A soaking would restore it, but takes thirty barrels, which the poor of <town> would go without.
              says: The boat people <here.way> are selling off everything they own. They must have come into money.
              fact: False. They are lightening the boat.
              deadline: {days: 9, now: "<aunt> stepped over the side one dusk, and the boat just lifts. <skipper> takes no passengers, and has started weighing the children.", effects: {kill: <aunt>}}
              outcomes:
                - when: The hull is given its soaking
                  now: The boat rides high, and <skipper> sails the party across the flats on any tide. Water is rationed in <town>, where they know what it was used for.
                  effects: {dear: <town>}
                - when: The family is brought to live ashore
                  now: An empty boat rises here twice a day, and will bear four. <skipper> and <aunt> pick cotton near <town>, for those who took their sea.
        - name: The cut towards the town
          cast: {digger: person, town: settlement}
          seen: Old fishers are digging a deep, dry channel through a ridge, dead straight. They climb out at dusk, and watch the dust run up it.
          twists:
            - truth: Beyond the ridge lies low ground, and the cotton fields of <town>, which drank the sea. <digger> means to let in the dead sea's unseen tide. It would drown the pickers, who sleep in the fields, and miss the owners upstairs. The fishers would stop if one canal were turned back to the flats.
              says: The old fools <here.way> think they can dig their way to the sea.
              fact: False. They are leading the dry tide to <town>.
              outcomes:
                - when: A canal is turned back to the flats
                  now: A thread of real water runs down the cut, and the tide is a foot lower. <digger> is mending a net. Half the fields of <town> have withered.
                  news: They have given our water to a desert.
                  effects: {dear: <town>}
                - when: The cut is filled in by force
                  now: Guards from <town> camp on the ridge, and welcome the party. <digger> has begun again somewhere else, at night, and no boat will lower a rope to them.
      encounters:
        - id: lying-dried-eyeless
          who: shark
          doing: Lying dried and eyeless on the ground until the unseen tide lifts it, and then hunting
          clues: ["A goat, bitten in half, a hundred miles from water", "A long shadow, gliding over the sand"]
        - id: rowing-ten-feet
          who: drowned oarsman
          number: 1d4
          doing: Rowing by ten feet overhead, and letting down a net
          clues: ["An anchor's furrow, with no tracks beside it", "The knock of oars, from above"]
        - id: sitting-top-tall
          who: water seller
          doing: Sitting on top of a tall ladder as the unseen, drowning tide comes in, and naming a price for each rung
          clues: ["Pairs of square holes in the crust", "A body with its purse turned out, and one arm raised"]
      products:
        - name: tide weed
          text: Nobody in <town> will sleep in a cellar, and all have fish knives and no fish. A sprig of dead wrack from <region> costs <price 4>, and stands upright a turn before any flood or bad air.
