situations:
  - name: Mammoth larder
    tone: plain
    climates: [cold]
    where: [tundra]
    seen: A hairy flank, as high as a house, bulges from a bank of frozen mud. Steps have been cut up to it, and meat cut out.
    twists:
      - tone: wondrous
        cast: {keeper: person}
        truth: It is a mammoth, alive, and thawing at an inch a month. <keeper>, who had been living off it, saw the eye follow the knife, and now sleeps against the wound to keep it warm. Its heart beats once an hour. Healed and dug out, a week's work, it carries its rescuers for a season, calling at every dusk for others of its kind.
        says: There's a dead giant in the bank <here.way>, and the meat's still good.
        fact: It is a mammoth, and not dead.
        outcomes:
          - {when: The mammoth is healed and dug out, now: 'The bank has a hollow in it as big as a barn. The mammoth grazes near, with <keeper> on its neck, and calls at dusk. Once, far to the north, something answered.'}
          - {when: 'It is killed, or left to freeze again', now: 'The bank has been packed with snow, and the great heart is not heard. <keeper> has built a cairn, eats no meat, and shows travellers the way in silence.'}
      - cast: {local: resident, treasure: valuable, foes: group wolf}
        truth: The dead mammoth's tusks, worth <coins 150> each <term heavy>, hold up the bank. Whoever draws one without props must <save dex> or take <damage 2d6>. The job takes two days, and <foes> feed here nightly. <local> of <local.home> knows a buyer.
        secret: A spear shaft juts from the ribs. Its owner lies beneath, with <treasure>.
        outcomes:
          - {when: The tusks are drawn, now: 'The bank has slumped over the carcass, and wolves dig at it nightly. The fall has bared the tip of a third tusk, further in. <local> would take that too.'}
          - {when: 'The wolves are driven off, and the meat saved', now: 'Herders have walled in the carcass, and keep it against a hard winter. The party may cut what they need there, for themselves or their dogs.'}
  - name: Low lights
    tone: plain
    climates: [cold]
    where: [tundra, glacier]
    seen: A green curtain of the winter lights has snagged on a pinnacle. It hangs to the ground, hissing faintly, even by day.
    twists:
      - tone: wondrous
        cast: {ruin: dungeon}
        truth: The dead who dance in the lights are caught with it. Thirty stand in the snow with their faces turned up, while the dance goes on overhead. Unhooking it takes <thief climb>. In thanks they answer one question about <ruin>, where one of them died.
        says: Don't whistle <here.way>. The lights have come right down, and there are people in them.
        fact: Half true. They are caught there, and mean no harm.
        outcomes:
          - {when: The curtain is unhooked, now: 'The pinnacle is bare, and glazed green at the tip. On clear nights the lights dip over the party, bright enough to travel by, and thirty dancers look down.'}
          - {when: Someone goes up with the dead, now: 'One set of living footprints ends under the pinnacle. There is a dancer in the lights who still breathes, and who can be whistled down here for a few words.'}
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: <keeper> is cutting it up at <price 20> a yard, for sale in <town>. A yard shines like a candle for ever. Each yard is also one of the herders' dead, who screams thinly under the shears, and afterwards in the buyer's house whenever it is quiet. The herders are sharpening their spears.
        outcomes:
          - {when: 'The cutting is stopped, and the pieces returned', now: 'The curtain is back in the sky, with seams in it. The herders can pick out each of their dead, and give the party meat and sledges wherever they meet.'}
          - {when: The party takes a share of the cloth, now: 'A green rag hangs from the pinnacle, and there is a hole in the winter lights. <keeper> has put out <keeper.his> own hearing with an awl. No herder will share a fire with the party.'}
      - tone: wondrous
        cast: {keeper: person, mark: landmark}
        truth: Whoever holds the hem at midnight is drawn up over the curve of the world, sees thirty miles of country lit green, and is set down at <mark>. They must <save con> or take <damage 1d6> from cold. <keeper> watched a brother go that way without his coat, and stands here nightly holding it, wanting company to follow him.
        outcomes:
          - {when: The watcher is taken up on the hem, now: 'The curtain still hangs, and lifts whoever holds it at midnight. <keeper> found the brother at <mark>, and the two keep a fire there for those who are set down.'}
          - {when: The coat is carried to the brother, now: '<keeper> has built a hut under the curtain, and lends furs to those who ride it. Word has come back from <mark>, and each midnight <keeper.he> stands a step nearer.'}
  - name: Glacier's snout
    tone: plain
    climates: [cold]
    where: [glacier, mountains]
    cast: {keeper: person}
    seen: "Things are melting out of a wall of dirty ice in the order that they were lost: a boot, a kettle, a mule's forelegs. <keeper> waits on a stool."
    twists:
      - tone: wry
        cast: {local: resident}
        truth: <keeper.first> has calculated that a paymaster lost eighty years ago will come out <due>, with <coins 350>. So has <local> of <local.home>, who is hiring diggers. Tunnelling gets there first, but each of three days risks <damage 2d6> on a 1 in 6.
        says: Whatever the ice takes, it gives back <here.way>, eighty years later to the week.
        fact: True. <keeper> is expecting a paymaster.
        deadline: {days: 21, now: 'The paymaster arrived on time, and <keeper> and <local> have spent his chest on suing each other. Next, by the tables, comes a bishop.'}
        outcomes:
          - {when: The paymaster is dug out early, now: 'There is a tunnel in the ice, and <keeper> is disgusted; it has thrown out all the tables. <keeper.he> will still work out when anything lost is due, for <price 10>.'}
          - {when: The diggers are seen off, now: '<keeper> has a cushion for the stool, and a share put by for the party. <local> has moved upstream, and is dropping things in for the grandchildren.'}
      - tone: grim
        cast: {town: settlement}
        truth: <keeper.first>'s father, lost long ago, lies a yard inside the ice with the family's own axe in his back. Relatives are coming from <town> to see him melt out. <keeper.first>'s hands are too crippled for a pick, and <keeper.he> begs the party to dig in first and take the axe away.
        secret: The axe's notched blade also shaped the stool's legs. <keeper.first> killed him, at fifteen, to save a sister.
        outcomes:
          - {when: The axe is removed in secret, now: 'The father is buried in <town>, as a man who fell. <keeper> has left the stool to the party, with a house and all that <keeper.he> knows of the ice.'}
          - {when: The whole story is told, now: 'The relatives have left the father where he came out, for the foxes. <keeper> lives with the sister in <town>. Half the family bless the party, and half cross the street.'}
  - name: Ice organ
    tone: plain
    climates: [cold]
    where: [glacier]
    seen: Wind blows through a cave of hollow icicles, sounding a slow chord. Several have been snapped short, and the chord is sour.
    twists:
      - tone: wondrous
        cast: {town: settlement, treasure: valuable, beast: creature yeti}
        truth: It was tuned over ninety years by <beast>, to the note that the glacier makes in moving, but a showman has taken five icicles to <town>, packed in sawdust. The maker sits with its ears covered. For their return, or glass copies, it gives <treasure> and guides the party over the ice.
        says: That howling <here.way> used to be music. I'd swear something is crying along with it.
        fact: True. A yeti's instrument has been robbed.
        outcomes:
          - {when: The pipes are restored, now: 'The chord is true, and the whole glacier hums with it. The yeti sits in the cave mouth with its eyes shut. It comes to the party on the ice if they sing that note.'}
          - {when: The yeti is killed or driven off, now: 'The icicles are thickening, and the chord sinks a little each month. The glacier has lost the note, and cracks open in new places every night.'}
      - tone: grim
        cast: {beast: creature frost-giant}
        truth: The chord keeps <beast> asleep under the floor, among the skulls of the last valley that it emptied. Now that the chord is sour, it will wake <due>. Dripping warm water down the broken icicles regrows them over three nights. Its purse, with <coins 400>, lies within reach, but is the size of a calf, and moving it takes <thief sneak>.
        secret: One icicle is plugged with moss. Unstopped, it sounds a note that sends the sleeper under for an hour.
        deadline: {days: 14, now: 'The cave is burst open, and the floor is a pit of skulls. Footprints two yards long go down towards the farms.', news: 'A giant has come down off the ice, and the high farms are silent.'}
        outcomes:
          - {when: The icicles are regrown, now: 'The chord is sweet, and the floor rises and falls with slow breath. Anyone who sleeps here needs to be shaken awake. One thrown stone would undo it all.'}
          - {when: The giant is killed, now: 'The wind plays over an open pit. Kin of the dead come to sort the skulls, and give the party the land that nobody dared to live on.'}
  - name: Warm footprints
    tone: plain
    climates: [cold]
    where: [glacier, tundra]
    seen: A line of bare footprints crosses the frozen ground. Each has melted down to gravel, and has a few small flowers growing in it.
    twists:
      - tone: wondrous
        cast: {mark: landmark}
        truth: They end at a girl asleep in a pool of her own thaw. She is the coming Spring, who set out early and lost her way. Carried to <mark>, she wakes and knows her road. Her bearer feels no cold for a year, but every snow bridge gives way beneath them.
        says: Flowers are growing in the ice <here.way>, in the prints of bare feet.
        fact: True. Spring has lost her way.
        outcomes:
          - {when: She is carried to her bearings, now: 'The footprints have joined into a green path, which no snow covers, all the way to <mark>. Beasts graze along it, and a traveller can sleep there without a fire.'}
          - {when: She is left to sleep, now: 'An acre of meadow lies in the ice, with bees, and a girl asleep in the middle. Elsewhere the buds are late, and the farmers have begun to ask why.'}
      - tone: grim
        cast: {keeper: person, ruin: dungeon}
        truth: They end at <keeper>, who swallowed an ember found at <ruin> and has not been cool since. <keeper.he> went home first, and the house burned with the family in it. Now <keeper.he> walks, and asks to be killed. A day of drinking ice water would make <keeper.him> vomit up the ember, which never cools and is worth <coins 200>.
        outcomes:
          - {when: The ember is brought up, now: 'The flowers have died in the prints. <keeper> lives at the end of them in a snow hut, cold at last, and will show the party where in <ruin> the other embers lie.'}
          - {when: The walker is killed, now: 'The prints end at a round, boiling shaft. <keeper> is at the bottom, and still sinking. The ice all round is growing rotten.', effects: {kill: <keeper>}}
  - name: Ship grave
    tone: grim
    climates: [cold]
    where: [tundra, heath, hills]
    needs: [coast]
    seen: Frost has heaved a buried longship half out of its mound. The oars are out, and the turf behind it is ploughed into a wake.
    twists:
      - cast: {town: settlement, beast: creature draugr}
        truth: At the steering oar sits <beast>, making a yard a night towards the sea. It wears an arm ring worth <coins 120>, and drags the living aboard to row. It has taken two shepherds, and will reach the water <due>. Once afloat, it means to burn <town>, as it did before.
        says: The old ship mound <here.way> is nearer the water than it was when I was small.
        fact: True. Its dead captain is rowing it there.
        deadline: {days: 24, now: 'A furrow runs from the empty mound into the sea. The waterside of <town> has been fired, and a longship lies off it in every fog, with new rowers.', effects: {dear: <town>}, news: A dead man's ship has burnt the boats and stores of <town>.}
        outcomes:
          - {when: The captain is destroyed, now: 'The ship lies still, short of the beach, and her timbers are sound. Two shepherds with ruined hands are caulking her, and would crew her for the party.'}
          - {when: The ship is turned or wrecked, now: 'The longship ploughs inland, in a wide ring, with her steering oar lashed. The captain cannot free it, but still takes rowers from those who come close.'}
      - cast: {town: settlement}
        truth: The crew were strangled to be buried with their dying lord, who recovered, and now lies under the hall at <town>. Twelve skeletons, with the cords still round their necks, are rowing there, a yard a night, and will plough through the houses. They cannot stop until a captain bids them. The cargo is <coins 220> in hacked silver.
        secret: The high seat is empty, and the rowers keep looking to it. Whoever sits there is captain, and can dismiss them.
        outcomes:
          - {when: The crew are dismissed, now: 'Twelve cords lie on twelve benches, and the oars are in. Herders shelter under the hull. The high seat is always warm for the one who sat in it.'}
          - {when: Their lord's bones are brought to them, now: The ship has sunk back into its mound. The sound of strangling comes from it every night. The lord's heirs in <town> are hunting whoever robbed his grave.}
          - {when: Someone takes command, now: 'The mound is empty, and a wake of torn turf leads away. The twelve row wherever their captain bids, over land, at a walk. They are waiting for their captain to die.'}
  - name: Starving stone
    tone: grim
    climates: [cold]
    where: [tundra, heath]
    seen: Thousands of little runs meet at a flat stone, heaped a yard deep in tiny bones. A finger ring lies on top.
    twists:
      - cast: {beast: creature lemming-tide, town: settlement}
        truth: A woman starved to death wearing the ring, which is worth <coins 90>, and hungry creatures now swarm to it and die. Whoever carries it is followed by <beast>, a day behind, and so is any buyer in <town>. Burying it in a loaf of bread ends the curse.
        secret: Her bones are under the stone, with a child's. She gave the child all the food, and scratched the days on the underside.
        says: The lemmings all run to one rock <here.way> and die there. There's gold on it, and nobody's fool enough.
        fact: True. A starved woman's ring draws them.
        outcomes:
          - {when: The ring is buried in a loaf, now: 'The runs are growing over. Barley has come up round the stone, in ground that never bore it, and one handful is a day''s food for a child.'}
          - {when: The ring is carried off, now: 'The stone is bare. The runs have all swung round, and point towards wherever the ring is now. A woman''s voice under the stone asks whether there is any bread.'}
      - cast: {keeper: person, town: settlement}
        truth: Whoever wears the ring needs no food, and a hundred small creatures come here each day to starve instead. <keeper> borrows it every winter to keep a family alive. The lemmings are almost gone, and the dogs of <town> have begun to come. Children will be next. A hammer would break the ring.
        outcomes:
          - {when: The ring is broken, now: 'Lemmings nest among the bones. The family of <keeper> has felt every winter that it missed, and lies too weak to rise. They need feeding, and curse whoever does it.'}
          - {when: 'The family is fed, and gives up the ring', now: 'Nothing new has died on the stone. <keeper> has work in <town>, takes in its stray dogs, and knows that the party has the ring.'}
  - name: Guest hut
    tone: plain
    climates: [cold]
    where: [glacier, mountains, tundra]
    seen: A refuge hut is stocked with split wood and dried fish. A carved board says TAKE WHAT YOU NEED, LEAVE WHAT YOU CAN.
    twists:
      - tone: wry
        cast: {keeper: person, town: settlement}
        truth: The hut keeps count. Whoever leaves less than they used finds no fire will light for them. <keeper> did so, and has sat outside eating raw fish for a month. Six loads of wood from <town> would clear it. So would a sock, if it were <keeper.his> only one.
        says: Leave something in the hut <here.way>, if it's only a sock.
        fact: True. No fire lights for those who cheat it.
        outcomes:
          - {when: The debt is cleared, now: '<keeper> has become the hut''s warden, and cooks everything, even the cheese. The party is so far in credit that their fires light in the rain.'}
          - {when: The board is burnt, now: 'The hut has stopped keeping count, and is empty of everything, including the door. <keeper> is warm. The party''s tinder gives a small cough when struck.'}
      - tone: grim
        cast: {town: settlement, treasure: valuable, beast: creature rime-bride}
        truth: The hut is stocked by <beast>, who calls at midnight and asks one guest to walk out with her. Five who went stand frozen behind it. She accepts one refusal, and attacks at a second. She would give <treasure> to learn why her groom never came from <town>.
        secret: Initials in the bunk match her ring. He got this far, and lies under the woodpile.
        outcomes:
          - {when: She is shown her groom, now: 'The five behind the hut have thawed and fallen. Two figures of rime stand hand in hand by the woodpile. The hut is still stocked, and nobody calls at midnight.'}
          - {when: She is destroyed, now: 'The wood has run out, and nobody brings fish. Five frozen men stand behind an empty hut. Travellers who counted on it have begun to be found along the way.'}
      - tone: grim
        cast: {keeper: person, ruin: dungeon}
        truth: <keeper> lives under the floor, on what honest travellers leave, and hears all their plans. Those who come alone, or hurt, are smothered in the night, and salted down with the fish. Seven have died so. Dragged out, <keeper.he> trades for mercy the way into <ruin>.
        outcomes:
          - {when: The lodger is killed or handed over, now: 'The floor is up, and the barrels have been buried. Travellers stock the hut again. Seven packs hang from the rafters, for kin to claim.', news: There was a murderer under the floor of the refuge hut. Seven travellers died there.}
          - {when: The lodger is spared, now: 'The hut is clean, and the space under it empty. <keeper> has gone to live just inside <ruin>, and has heard exactly when the party means to come.'}
  - name: Walking larches
    tone: wondrous
    climates: [cold]
    where: [pinewood, tundra]
    never: [islet]
    seen: Sixty young larches stand out on open ground, in single file. Behind each runs a furrow, leading back towards the treeline.
    twists:
      - truth: "The larches are walking. They are the first of a forest that will stand here in a thousand years, and the wind is killing them. A night's listening makes out what the eldest is asking: a snow wall, two days' work. In return they give six cups of resin, each of which heals 1d6 <term hp>."
        secret: The last in the file has a bridle grown into it. The saddlebag, higher up, holds <coins 70>.
        says: Somebody's been ploughing the waste <here.way>, and planting trees in the furrows.
        fact: The trees made the furrows, walking.
        outcomes:
          - {when: The snow wall is built, now: 'Sixty larches stand in the lee of a wall, green at the tips, and a yard further on. They close round the party''s camp at night, and no wind gets in.'}
          - {when: The larches are turned back or felled, now: 'Sixty furrows end in the open. At the treeline, a second file of seedlings has drawn its roots up, and has started out over the snow.'}
      - cast: {keeper: person, town: settlement}
        truth: The larches are fleeing, at a mile a week, from <keeper>, who felled their mother and has come with an axe for the rest. The smallest carries her last cone. Whoever sees them safe over the next stream will find that no wood ever lets them lose their way. Without poles to sell in <town>, <keeper.first> loses house and horse.
        outcomes:
          - {when: The larches are seen over the stream, now: 'A young grove stands on the far bank, round one seedling. <keeper> has lost the house, and lives under the cart. Branches everywhere lean to show the party the way.'}
          - {when: The woodcutter's debt is met, now: '<keeper> has hung up the axe, and walks behind the larches with the horse, setting upright those that fall. They have begun to wait for <keeper.him>.'}
  - name: Antler lock
    tone: plain
    climates: [cold]
    where: [pinewood, marsh, woods]
    seen: Two elk skeletons stand with antlers locked, in a ring of trampled ground where no snow lies. Both are still pushing.
    twists:
      - tone: wry
        cast: {keeper: person, local: resident}
        truth: Herders have bet on the result for sixty years, and the stakes, <coins 260>, are held by <local> in <local.home>. <keeper> offers a third to have the left one tripped. Parted, both elk charge the meddler, who must <save dex> or take <damage 2d6>.
        says: My grandfather put a cow on the elk fight <here.way>. We expect a result any year.
        fact: True. Both elk are dead, but neither has yielded.
        outcomes:
          - {when: One elk is tripped, now: 'One skeleton stands over a heap of bones, with nothing to do. <keeper> has collected. <local> has ordered a stewards'' inquiry, and the party is asked not to leave the district.'}
          - {when: 'The elk are parted, and both left standing', now: 'The two have backed off a mile each, for a run-up. Betting is brisk. <keeper> sells places along the line, and advises the party not to camp on it.'}
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: One is Summer's champion and one is Winter's, and the seasons here follow the shoving. <keeper> has wedged Winter's hoof with a stone to prolong the sledging trade to <town>. The hay has failed twice. Drawing the stone takes <check str>, and failure means a kick for <damage 1d6>. Once it is out, both lost summers come at once.
        secret: One hoof never moves. The stone behind it bears a carrier's mark.
        outcomes:
          - {when: The stone is drawn, now: 'The elk sway freely, and the grass round them is shoulder high. Two summers'' berries hang on every bush. <keeper> is ruined, and blames the party.', news: 'Summer has come twice over beyond <town>, and there is hay for everyone.'}
          - {when: The stone is left, now: 'Summer''s elk is on its knees. Snow lies here all year, and the sledges of <keeper> carry the party free. The farms are empty, and the snow is nearer <town>.'}
  - name: Cold smithy
    tone: plain
    climates: [cold]
    where: [glacier, mountains]
    seen: A forge is cut into blue ice. Its hearth is heaped with snow, and its tongs are so cold that they smoke.
    twists:
      - tone: wondrous
        cast: {keeper: person, mark: landmark}
        truth: <keeper> forges blades of ice, which have <attack +1> until they spend a night above freezing. One costs <price 25>. For a bucket of snow gathered at <mark> by moonlight, <keeper.he> will make one that lasts a year.
        says: There's a smith <here.way> whose blades are as clear as water, and cut mail.
        fact: Half true. <keeper> forges them from ice, and they melt.
        outcomes:
          - {when: The moonlit snow is brought, now: '<keeper> has kept back a handful, and works it into small things: a needle, a key, a lens. <keeper.he> will reforge the party''s blade each year, for another bucket.'}
      - tone: grim
        cast: {keeper: person, town: settlement, local: resident}
        truth: <keeper> has made an ice knife for a customer from <town>, who then spoke over it the name of <local>, of <local.home>. When it is thrown, <due>, it will fly to that heart and melt. It cannot pass a fire. <keeper.first> has broken <keeper.his> own hand in remorse, and begs that a warning be carried.
        secret: The customer, a debtor of the victim, left a glove frozen to the anvil. The other is still being worn.
        deadline: {days: 6, now: '<local> has been found dead in a locked room, in a wet shirt. <keeper> has let the forge drift over, and keeps a glove for whoever will use it.', effects: {kill: <local>}, news: 'Someone has been stabbed at <local.home>, and there is no knife.'}
        outcomes:
          - {when: 'The knife is melted, or its buyer caught', now: '<keeper> is learning to forge left-handed, and asks every customer what the blade is for. <local> sends the party a gift each winter.'}
          - {when: 'The victim is warned, and keeps by a fire', now: '<local> lives between two stoves, and never goes out. The knife hangs in the air outside, in the shade, waiting. <keeper> is making a shield, one-handed, and needs help.'}
  - name: Sunken storeys
    tone: plain
    climates: [cold]
    where: [tundra, marsh]
    seen: A stone manor has sunk to its attics in thawed ground. Smoke rises from every chimney, and a lamp burns in the one window left.
    twists:
      - tone: grim
        cast: {keeper: person}
        truth: <keeper> keeps every fire high for a child who was lost in the snow twenty years ago, and will come home cold. The heat sinks the house a foot a year. The child's bones are in the cellar, three floors down in freezing slurry, beside plate worth <coins 280>. Divers must <save con> or take <damage 1d6>.
        secret: The child never left the house, but hid in the cellar in a game, and the door stuck. Shown the bones, <keeper.first> lets the fires out and gives away the plate.
        says: The big house <here.way> is going down like a ship, and still they pile on the wood.
        fact: True. Its own fires are melting the ground.
        outcomes:
          - {when: The child's bones are brought up, now: 'The chimneys are cold, and the ground has frozen hard round the attics. <keeper> lives there by one candle, beside a small grave, and gives the party the woodpile.'}
          - {when: 'The plate is taken, and nothing said', now: 'Only the chimneys show. Smoke still comes from one, and <keeper> can be heard below it, calling a name and laying the table with what is left.'}
      - cast: {keeper: person, ruin: dungeon, age: age, foes: group ice-louse}
        truth: The cellars have broken into older halls of <age>, and <foes> come up the stairs for the warmth. <keeper> and the household have retreated a floor each winter, and now have only the attics. They beg help to clear the stairs or to get away. A wall carving down there shows the way to <ruin>.
        outcomes:
          - {when: The stairs are cleared and sealed, now: 'The household has won back two floors, and keeps the fires low. <keeper> gives the party a room, and the key of the door to the halls of <age>.'}
          - {when: The household is led away, now: 'The chimneys are cold and the window is dark. <keeper> lodges with herders, and can draw the carving from memory. The lice have come out to look for other warmth.'}
  - name: Whale road
    tone: wondrous
    climates: [cold]
    where: [tundra, heath, grassland]
    needs: [coast]
    seen: Whale skulls stand in pairs from the beach to a low hill. Each has a stone bowl before it, and all the bowls are dry.
    twists:
      - cast: {town: settlement}
        truth: One whale a year used to give itself to the hunters here, so long as the skulls were given fresh water. The custom lapsed and the hunters starve. Filling all sixty bowls takes a day. The last skull is missing; it roofs a porch in <town>, whose owner wants <price 30>. When all have drunk, the bay fills with backs, and one old whale swims up the beach and lies still. Whoever mended matters cannot drown in sight of a whale.
        says: The whales have all been killed off <here.way>. There's only the skulls.
        fact: They keep away, because their dead are owed fresh water.
        outcomes:
          - {when: All the skulls are given water, now: 'The bowls are full, and children run to keep them so. The hunters have meat again, and row the party anywhere. Whales rise beside the boat, and look at them.', news: The whales have come back to the coast.}
          - {when: The last skull is left where it is, now: 'Fifty-nine bowls are kept full. Whales lie off the bay in a line, and come no nearer. At night they sound one note, and the skull in <town> sounds it back.'}
      - cast: {keeper: person, mark: landmark}
        truth: On foggy nights the whales' ghosts swim up the avenue at head height, singing. <keeper> harpoons them for a pale oil whose flame shows invisible things, worth <coins 50> a flask. <keeper.he> needs two helpers on the rope, who get a flask each, and must <save str> or be towed to <mark>.
        secret: The hill is hollow, and smells sweet. Inside lies ambergris worth <coins 240>, and a calf's ghost that they come to visit.
        outcomes:
          - {when: The party hauls on the rope, now: 'Fewer ghosts swim up the avenue, and the song has gaps in it. <keeper> sells the oil at <price 50> a flask. Living whales turn to follow any boat that the party is in.'}
          - {when: The harpooning is stopped, now: 'The ghosts swim thick on foggy nights, and <keeper> sits listening among the skulls. One sinks low beside the party, and will carry them to <mark>.'}
  - name: Snow children
    tone: plain
    climates: [cold]
    where: [pinewood, tundra, farmland, heath]
    seen: Seven snow figures of children stand round a cottage, wearing real scarves. A roof has been built over each, to keep off the sun.
    twists:
      - tone: wondrous
        cast: {keeper: person}
        truth: They come alive at dusk, and <keeper> has raised them for twelve years. Each summer they are smaller. <keeper.he> is too old to sledge them to the lasting ice, where they would grow up, and forget <keeper.him>. They know everything that the snow has covered, and will tell it on the way. A night beside a fire would kill them.
        secret: There are eight roofs. The eighth child went too near the hearth. Its meltwater is kept sealed, and would wake again if frozen on the lasting ice.
        says: That old soul <here.way> never had children, but you can hear them playing there after dark.
        fact: <keeper> has seven children, of snow, who wake at dusk.
        outcomes:
          - {when: The children are taken to the lasting ice, now: 'The little roofs shelter nothing. <keeper> still knits. High on the ice, seven tall white figures dig travellers out of drifts, and do not know why they wear scarves.'}
          - {when: The old one is taken with them, now: 'The cottage is shut, and the party has the key. <keeper> lives in an ice cave among seven growing children, and tells them each dusk who <keeper.he> is.'}
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: Each figure keeps winter sickness off the child whose scarf it wears. <keeper> charges the parents in <town> <coins 10> a season. One has lost its head, and that child will die <due>. Rebuilding it needs snow from the child's own doorstep.
        secret: Small boot prints lead to the broken one. A jealous brother did it, and is sick with fright.
        deadline: {days: 7, now: 'Six figures stand round the cottage, and a scarf lies on a small grave in <town>. <keeper> has doubled the price. A boy sits out here at night, with no coat.'}
        outcomes:
          - {when: The figure is rebuilt, now: 'Seven figures stand whole, and the child is up. Her brother guards them with a stick. <keeper> will build one for any of the party who leaves a scarf.'}
          - {when: The parents are told how it was broken, now: 'The parents of <town> guard the figures in shifts, with axes, each watching the others. <keeper> is not allowed to leave. The brother has been turned out of doors.'}
      - tone: grim
        cast: {keeper: person, foes: group wolf}
        truth: They are decoys. <keeper> lost a child to <foes> and has dug a staked pit before each figure. Anyone who walks up to one must <save dex> or take <damage 1d6>. The pack is not fooled, and <keeper.he> has begun to think of using a real child. Only the leader's pelt will stop <keeper.him>.
        outcomes:
          - {when: The leader's pelt is brought, now: 'The pits are filled, and the figures have been let melt. The pelt lies on a small bed. <keeper> will track wolves for the party, having nothing else to do.'}
          - {when: The neighbours are warned, now: 'No child comes within miles. <keeper> stands among the figures each night in a little scarf, on <keeper.his> knees, with a knife. The pits are still there.'}
  - name: Hot pool
    tone: plain
    climates: [cold]
    where: [glacier, mountains, tundra]
    seen: A steaming pool lies in a ring of snow. Hares, a lynx and an old reindeer lie together in the shallows.
    twists:
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: Nobody in this water feels hunger or hatred. An hour's soak heals 1d6 <term hp>, and any attacker is scalded for <damage 2d6>. <keeper> killed a man in <town>, and fled here five months ago. The dead man's mother followed with a knife, and now sits in the pool too. Both want to go home, and ask the party to keep them from killing each other once they are out.
        says: There's a pool <here.way> that washes away murder.
        fact: Half true. It stills all hatred, but only in those who stay in the water.
        outcomes:
          - {when: The two are brought out together, now: 'The beasts have the pool to themselves. <keeper> works the land of the dead man''s mother, and each month they walk up here, and sit an hour, and talk about him.'}
          - {when: The killer is handed over, now: '<keeper> has been hanged at <town>. The mother has come back to the pool, with the lynx''s head in her lap, and says that she will not be leaving.', effects: {kill: <keeper>}}
      - cast: {keeper: person, town: settlement, treasure: valuable}
        truth: The pool is cooling, and the animals that winter in it will die. A bathhouse keeper, <keeper>, has tapped the spring with a log pipe, and takes <coins 15> a week from visitors out of <town>. If the pipe is broken, the animals lead the party to a frozen traveller carrying <treasure>.
        outcomes:
          - {when: The pipe is broken, now: 'The pool steams again, and the animals move over for the party. <keeper> has a cold bathhouse, and has complained of them to <town.ruler>.'}
          - {when: The water is shared, now: A sluice sends the spring to the pool by night and the baths by day. The party bathes free. The animals come down to it at dusk.}
  - name: Meltwater gate
    tone: grim
    climates: [cold]
    where: [glacier, mountains]
    seen: A lake stands behind a wall of ice, high above the valley. Pegs in the wall mark its rise. The top peg is under water.
    twists:
      - cast: {keeper: person, town: settlement}
        truth: <keeper>, set to watch the lake, has sent four warnings to <town>, and was flogged for the last. A channel would take twenty diggers a week. <town.ruler> will believe only strangers who have seen the pegs. The wall will burst <due>, over the summer pastures and all who are there.
        says: The watchman <here.way> is cracked. Ten years he's been saying that lake will burst.
        fact: <keeper> is right this time.
        deadline: {days: 35, now: 'The lake is a bowl of mud. The summer pastures are boulders from wall to wall, and <keeper> walks them with a list, finding people.', effects: {dear: <town>}, news: 'The ice lake has burst, and the herds of <town> are gone, with the herders.'}
        outcomes:
          - {when: The channel is dug, now: 'The lake stands ten pegs down, and a stream runs from the cut. Since nothing happened, <town> grudges the cost. <keeper> knows, and would die for the party.'}
          - {when: The pastures are cleared in time, now: 'The lake has gone, and the pastures with it, but nobody drowned. <keeper> is given a seat at <town.inn>, and any warning from the party is believed.'}
      - cast: {keeper: person}
        truth: <keeper> plugged the outflow on purpose, to float a chest out of a cave in the cliff. It holds <coins 300> and needs another yard of water. That much will burst the wall, and drown three farms below. All three turned <keeper.him> away in a hard winter, and <keeper.his> child died of it.
        secret: A rope runs down the wall to a wooden bung. Eased, it drains the lake safely over two days.
        outcomes:
          - {when: The lake is drained safely, now: 'The lake is low, and the chest is high in its cave, out of reach without a climb. The farms know nothing. <keeper> has begun to whittle another bung.'}
          - {when: The farms are told, now: 'The farmers have drawn the bung, and drowned <keeper> in what was left. They feed the party well. None of them will walk past one small cairn.', effects: {kill: <keeper>}}
  - id: idols-butter
    name: Luck stone
    tone: plain
    climates: [cold]
    where: [pinewood, tundra, hills]
    seen: A grey boulder with a natural face is black with a thousand years of fish fat. Broken rods and empty snares lie round it.
    twists:
      - tone: wry
        cast: {local: resident}
        truth: It gives luck in hunting, and has stopped. It has toothache; an iron spike is driven into its mouth. Pulling it takes <check str>. The puller's next three arrows cannot miss. The spike bears the mark of <local> of <local.home>.
        says: The luck stone <here.way> has got lazy. We've tried beating it.
        fact: It has toothache. Someone has spiked it.
        outcomes:
          - {when: The spike is pulled, now: 'The stone is smirking, and the hunting is excellent. It has been put on soft fish. <local> cannot hit a barn, and would like to know who interfered.'}
          - {when: The spiker is made to apologise, now: '<local> comes weekly to rub the stone''s jaw with oil of cloves. Luck has returned on the left side only, and the hunters have learned to stand accordingly.'}
      - tone: wondrous
        cast: {beast: creature bear}
        truth: The hunters' luck is kept in the stone, and <beast> has licked it all off. The animal now finds every cache, and deer come to it and kneel, while the hunters starve. They beg for help. Attacks on the bear have <term disadvantage> until the stone is scrubbed clean, a day's work. It returns at each dusk.
        outcomes:
          - {when: The stone is scrubbed, now: 'The boulder is grey and clean, and the hunters have fed it the first fish of a new luck. The bear goes on four legs, but comes at dusk to look at it, as though trying to remember.'}
          - {when: The bear is left the luck, now: 'The bear sits by the stone in a cloak of moss, and shares out the deer. Hunters who kneel get enough. It has begun to say a few words.'}
  - name: Frozen battle
    tone: plain
    climates: [cold]
    where: [glacier, tundra]
    seen: Two war bands stand in the open, glazed in clear ice, in the instant before they met. One thrown spear is held aloft by an icicle.
    twists:
      - tone: wondrous
        cast: {age: age, item: item}
        truth: A peacemaker of <age> froze both bands to stop the battle, and stands between them, frozen too. An hour's fire thaws any one warrior, who serves the party for a month and begs them to free a friend. Thawing the peacemaker frees all eighty, and the battle begins.
        secret: The spear points at the peacemaker's back. It came from her own side, from a man carrying <item>.
        outcomes:
          - {when: One or two warriors are thawed, now: 'There are gaps in the ice, on both sides. The thawed come back when their month is up, and sit at their friends'' feet, breathing on them.'}
          - {when: The peacemaker is thawed, now: 'The ice is gone, and the ground is strewn with bronze. A dozen of <age> are left, from both sides, round one fire. They need a country, and will follow whoever offers one.'}
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: <keeper> is chipping off their jewellery for sale in <town>, fingers and all, and has <coins 210> in a sack. The warriors are awake inside the ice. Each robbed warrior's eyes turn to follow the thief, and the biggest will thaw <due> and come for his arm ring.
        says: Two war bands stand frozen <here.way>, with their gold still on them. Their eyes move.
        fact: True. Both sides are frozen, and aware.
        deadline: {days: 3, now: 'There is a gap in the front rank. <keeper> stands in it, glazed, without fingers. Big wet footprints lead towards <town>, where the arm ring was sold.', effects: {kill: <keeper>}}
        outcomes:
          - {when: The jewellery is put back, now: 'The warriors wear their rings again on their maimed hands. Their eyes follow the party without hatred. The biggest has thawed one hand, and holds out his sword, hilt first.'}
          - {when: The party takes the sack, now: '<keeper> has fled. Every eye in both bands is turned the way that the party went, and water drips from all their beards.'}
      - tone: wry
        cast: {town: settlement, foes: group ice-louse}
        truth: The ice is a day old, every day. The bands thaw at noon, take one step, and freeze again, and will meet within the year. Their descendants in <town> offer <coins 90> to have them turned round. Among their legs nest <foes>.
        outcomes:
          - {when: The bands are turned round, now: 'Two war bands are charging away from each other at a step a day. One will reach <town> in about sixty years, and a committee has been formed.'}
          - {when: One band is moved a little to the side, now: 'The bands are passing each other, with dawning suspicion. The descendants picnic here at noon, and stand the party drinks. The thrown spear is still a worry.'}
  - name: Seal skins
    tone: wondrous
    climates: [cold]
    where: [tundra, heath, hills]
    needs: [coast]
    never: [mountains]
    seen: Nine sealskins are pegged on a drying frame above the shore ice. Nine naked people sit on a rock below it, with snow unmelted in their hair.
    twists:
      - cast: {keeper: person, town: settlement}
        truth: The nine are seal folk. <keeper> took their skins while they danced, and makes them fish for a winter to earn them back. The frame is bound with iron, which they cannot touch. They sing at dusk, and the sea under the ice answers. Freed, they will carry a friend down to any wreck on this coast. The fish is feeding thirty poor people in <town>.
        says: Nine castaways are freezing on the shore <here.way>, and won't come in to a fire.
        fact: They are seal folk, whose skins are held to ransom.
        outcomes:
          - {when: The skins are given back, now: 'The frame is bare, and nine heads watch from the open water. They come when the party sings. In <town>, thirty people queue at the door of <keeper>, who has nothing.'}
          - {when: A free bargain is made, now: 'The nine have their skins, and leave fish on the rock when they choose, which is enough. <keeper> carries it to <town>, and has begun to learn the dance.'}
      - cast: {local: person, home: settlement}
        truth: The seal folk come ashore one month in seven years, to remember their legs, and lend their skins to any who will sit and tell them the news of the land. A wearer swims like a seal, and hears the whole sea at once. A tenth skin was lent to <local> of <home> last time and never returned, and its owner has grown old on the beach. Whoever fetches it may borrow one whenever they call.
        secret: Their leader counts the hours aloud. Whoever wears a skin past three dawns cannot take it off.
        outcomes:
          - {when: The tenth skin is brought back, now: 'The frame is bare. An old seal, grey as a stone, lies on the rock in all weathers, and slips off her skin when the party calls.'}
          - {when: The borrower is left the skin, now: 'The nine have gone. One old woman sits on the rock, with snow melting in her hair. Off <home>, the seals have started to tear the nets of <local>.'}
  - name: Ice door
    tone: plain
    climates: [cold]
    where: [glacier]
    seen: A bronze door stands in the glacier, frame and all, with no building round it. The ice has carried it a long way. Someone is knocking.
    twists:
      - tone: wry
        cast: {ruin: dungeon}
        truth: Looters dragged it from <ruin>, and the doorkeeper's ghost came too. He wants the door <term heavy> taken home, and pays by describing the first three rooms. As scrap the door fetches <coins 140>, but he goes with it, knocking.
        says: There's a man shut behind a door on the ice <here.way>. I didn't like to interfere.
        fact: There is no behind. The doorkeeper's ghost is attached to it.
        outcomes:
          - {when: The door is taken home, now: 'There is an oblong hole in the ice. The door hangs at <ruin> again, where the doorkeeper announces the party by name, loudly, unless asked not to.'}
          - {when: The door is sold for scrap, now: 'There is an oblong hole in the ice. The door has been made into sixty saucepans, all of which knock, and their owners have been told who supplied the metal.'}
      - tone: wondrous
        cast: {keeper: person, town: settlement, age: age}
        truth: The door still opens on a summer orchard of <age>, an acre wide, where it is always the same afternoon. <keeper> went in for apples sixty years ago, was shut in, and thinks that it has been an hour. The door opens only from outside, and swings shut in a minute. The apples cure frostbite, and fetch <coins 10> each in <town>; there are twenty.
        outcomes:
          - {when: The apple picker is let out, now: 'The door is wedged ajar, and warm air and petals blow over the ice. <keeper> has been to <town>, known nobody, and come back to hold it for the party.'}
          - {when: The door is taken off its hinges, now: 'Snow has drifted into the orchard, and the afternoon has ended. Its trees are dropping their leaves for the first time. <keeper> is saving the pips.'}
      - tone: grim
        cast: {town: settlement, foes: group hearth-beggar}
        truth: Behind it, in the open air, <foes> wait to be let in, as they waited on the night that they froze. They will not walk round. They follow whoever opens it, and put out every fire that person lights, until they are brought to a real hearth, such as that of <town.inn> in <town>.
        outcomes:
          - {when: The dead are brought to a hearth, now: 'The door stands open, and nobody knocks. At <town.inn> there is a wet patch by the fire that never dries, and the party''s own fires burn twice as long.'}
          - {when: The door is barred or thrown down, now: 'The door lies shut under the snow. The knocking goes on, and is now also heard, faintly, at any door behind which the party sleeps.'}
