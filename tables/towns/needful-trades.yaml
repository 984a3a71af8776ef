buildings:
  - id: house-crutches
    tone: plain
    kind: temple
    name: the House of Crutches
    text: Crutches and splints hang from the roof like bats, left to <god> by those who walked out.
    keeper: <keeper> has a bonesetter's thumbs and says little. Wants linen, and will take it in place of coin.
    loot: A silver basin, worth <coins 120>, on the altar.
    night: Two patients, one wakeful. The door is never locked.
    secret: A third of the crutches were never needed. A beggar is paid to be carried in lame and walk out, by a verger who skims the offerings that follow. <keeper.first> does not know, and would give three healings for the truth.
    says: I'd swear that I've seen the same man cured at the temple twice.
  - id: unfinished-temple
    tone: plain
    kind: temple
    name: the Unfinished Temple
    text: Only the altar of <god> is roofed yet, and the people worship in the open. Each family brings one stone a year.
    keeper: <keeper> wears a mason's apron over the robe, and gives out the hauling of stone as penance.
    offer: Your name on a pillar, <price 100>; your healing is then half price.
    secret: The north pillar is rubble inside, because the quarryman was paid for dressed stone and kept <coins 120>. It will fall when the roof goes on. <keeper.first> passed the work, and needs someone else to find the fault.
    says: The quarryman prays at the back, these days, and always on the south side.
  - id: low-temple
    tone: plain
    kind: temple
    name: the Low Temple
    text: The door is four feet high, so that all come before <god> stooping. Inside it is lofty, and smells of wax.
    keeper: <keeper> greets each worshipper at the door, and knows who has stopped coming and why.
    loot: The offering box, <coins 4d6*5>, chained to a pillar.
    night: A novice sleeps in the gallery.
    secret: The door is low because the ground has risen. An older temple lies under the floor, reached by a slab behind the altar, with a silver lamp worth <coins 150>. The novice has found it, and is afraid to go down alone.
    says: The temple's candles all lean towards the floor behind the altar.
  - id: travellers-temple
    tone: plain
    kind: temple
    name: the Travellers' Temple
    text: Staves stand in racks inside the porch. Those who set out take one from <god>, and bring it back.
    keeper: <keeper> knows which are overdue, and asks every party to look out for three of them.
    offer: A staff, free. Bringing back another's earns a healing.
    secret: One overdue staff was put back in the rack by night, with blood in its grain. Its bearer's partner did it, who came home alone and says that they parted friends. <keeper.first> wants the body found before speaking.
    says: Two went out from the temple together, and the one who came back has paid off all his debts.
  - id: old-sanctuary
    tone: plain
    kind: temple
    name: the Old Sanctuary
    text: A line of white stones rings the house of <god>. Nobody may be seized inside it, and a man has been living there for six years.
    keeper: <keeper> feeds him, and would give a cure to whoever makes peace between him and the family that waits outside.
    offer: Sanctuary, with bread, <price 1> a day.
    secret: The man is innocent, and is shielding his daughter, who did the killing at fourteen. The dead man's brothers have been moving the white stones inward by night, and his bed is nearly outside them.
    says: It used to be twenty paces from the white stones to the temple door. I make it twelve.
  - id: temple-long-table
    tone: plain
    kind: temple
    name: the Long Table
    text: The altar of <god> is also where the poor are fed at noon, and has knife marks.
    keeper: <keeper> serves the meal in person, and gives a healing for any carcass fit to eat.
    loot: A gilt ladle, worth <coins 60>.
    night: 2d6 of the homeless, who would die for it.
    secret: The meat comes from the ruler's own herd, stolen by three of the poor. A herdsman is to be flogged for the losses. <keeper.first> knows, and needs <price 40> to replace the beasts unseen.
    says: They eat better beef at the temple than I do, and nobody's seen it bought.
  - id: painted-temple
    tone: plain
    kind: temple
    name: the Painted Temple
    text: The deeds of <god> cover every wall, with local faces. The newest panel is still wet.
    keeper: "<keeper> does the painting, and wants blue: any blue stone is taken at double its worth."
    offer: Your face among the blessed, <price 40>.
    secret: <keeper.first> heard a murder confessed, may not tell it, and has painted it instead. The new panel shows the killer's face and the tree where the body lies. The killer has offered <coins 50> to have the wall whitewashed.
    says: There's a scene on the temple wall that isn't in any story I was taught.
  - id: garden-temple
    tone: plain
    kind: temple
    name: the Garden Temple
    text: The house of <god> is a wall round a herb garden, with a roof over one corner.
    keeper: <keeper> is young, sent here in disgrace, and turning out to be good at it.
    offer: A poultice, <price 10>, adds 1 <term hp> to a night's rest.
    secret: <keeper.first> was never ordained, having run off the night before. The healing works anyway, and it frightens <keeper.him>.
    says: Our priest never says the long blessing. I don't think our priest knows it.
  - id: bone-porch
    tone: grim
    kind: temple
    name: the Bone Porch
    text: The way in to <god> is walled with skulls, each with its name on the brow. There are gaps, with names chalked ready.
    keeper: <keeper> asks the name of anyone going into the wilds, and chalks it in a gap.
    loot: Coins laid in the eye sockets, <coins 3d6*5> in all.
    night: <keeper.first> walks the porch, saying the names.
  - id: cold-chapel
    tone: grim
    kind: temple
    name: the Cold Chapel
    text: The image of <god> has been turned to the wall since a winter when prayers went unanswered. Services go on.
    keeper: <keeper> buried thirty that year, and heals with a set jaw, as one calling in a debt.
    secret: <keeper.first> takes each wound healed upon <keeper.his> own body, a tenth as deep, and is bandaged from neck to knee.
    says: Have you ever seen the priest's arms? Nor has anyone.
  - id: penitents-hall
    tone: grim
    kind: temple
    name: the Penitents' Hall
    text: A groove runs round the altar of <god>, worn by knees. Somebody is always in it.
    keeper: <keeper> is gentle, and will not heal anyone until they have told the worst thing that they ever did.
    loot: A book of what was told, worth <coins 200> to a blackmailer, in the altar.
    night: One penitent, going round.
    secret: The one who goes round by night confessed to a killing for which another man is in chains. <keeper.first> will not break the confidence, but leaves the book open at that page when strangers are near.
    says: There's one at the temple who has worn his knees to the bone, and never missed a day since the trial.
  - id: barred-temple
    tone: grim
    kind: temple
    name: the Barred Temple
    text: The house of <god> has loopholes, a well and a year's firewood. Axe marks on the door go up higher than a man could reach.
    keeper: <keeper> was a child inside it that night, and drills the congregation monthly.
    offer: A place kept for you inside, <price 20> a year.
    secret: What came that night wanted one man, and the congregation put him out to it. It promised to return for another, and its tracks have been seen. <keeper.first> has been told to choose, and would rather hire fighters.
    says: They say that the temple door held. So why is there one name on the stone for that night?
  - id: temple-hanging-stone
    tone: wondrous
    kind: temple
    name: the Hanging Altar
    text: The altar of <god> floats a hand's breadth above the floor. The sick are slid underneath.
    keeper: <keeper> measures the gap each morning. It has lost a finger's width in ten years, and <keeper.he> wants to know why.
    secret: The altar sinks a hair for every life that it saves, and <keeper.first>'s own records would show it. It has about thirty cures left. It rises again for anyone who lies under it in health, and gives up 1 <term hp> for good.
    says: The altar dropped the night that my boy was cured. I heard it.
  - id: breathing-house
    tone: wondrous
    kind: temple
    name: the Breathing House
    text: Air goes in at the door of <god> all morning and out all afternoon. Candles lean with it.
    keeper: <keeper> has learned to breathe with the building, and can go an hour without air.
    offer: A bladder of the breath, <price 30>, is ten minutes' air, or wakes any sleeper.
  - id: spring-temple
    tone: wondrous
    kind: temple
    name: the Spring Temple
    text: Water rises from the footprint of <god>, and runs out under the door. Flowers of no known kind follow it down the gutter.
    keeper: <keeper> is ninety, has drunk no other water, and has never been ill.
    loot: A cup of green stone, worth <coins 150>. The spring stops while it is away.
    night: <keeper.first> sleeps beside the water, and wakes if its note changes.
  - id: roofless-temple
    tone: wondrous
    kind: temple
    name: the Roofless Temple
    text: No rain or snow falls within the walls of <god>, and stars show overhead at noon.
    keeper: <keeper> charts the stars daily, and has found one that is not in the night sky.
    offer: "An omen, <price 25>: whether one plan will end well or ill."
  - id: shared-temple
    tone: wry
    kind: temple
    name: the Shared Temple
    text: <god> has the building on alternate days with a rival, whose image is on the back of the same statue. It turns on a pivot.
    keeper: <keeper> serves both, with a reversible stole, and speaks of the other priest with dislike.
  - id: temple-lesser-relic
    tone: wry
    kind: temple
    name: the Lesser Relic
    text: A jewelled case displays a stick that once pointed at <god>.
    keeper: <keeper> is bitterly jealous of a temple that has the whole hat, and pays <coins 50> for any likely bone.
    loot: The case, worth <coins 140>. Only the stick would be missed.
    night: A verger, asleep in the pulpit.
  - id: hammers
    tone: plain
    kind: smith
    name: the Three Hammers
    text: Three sisters strike in turn on one anvil, and talk in the gaps.
    keeper: <keeper> holds the tongs and takes the money, and wants better ore than the bog gives.
    offer: A dozen iron spikes, <price 3>.
    secret: The youngest sister has found good ore, on land whose owner would take it all. She needs strangers to buy the worthless-looking acre, for <price 40>, and offers them a sword a year.
    says: The youngest at the forge goes walking on rest days, and comes home with red mud on her hem.
  - id: horseshoe-door
    tone: plain
    kind: smith
    name: the Horseshoe Door
    text: Old shoes have been piled round the doorway until they make an arch.
    keeper: <keeper> can quiet any horse, and knows every beast in the district by its hoofprint.
    offer: A mount shod for ice or rock, <price 12>.
    loot: Bar iron worth <coins 60>, <term heavy>.
    night: An apprentice sleeps by the warm hearth.
    secret: <keeper.first> was made at knife point to shoe six horses backwards for a gang of thieves, and cut a cross in each shoe. Their tracks can be followed by it, the wrong way. The stolen herd is worth <coins 200>.
    says: The horse thieves' tracks led into the paddock, and none led out. The smith won't talk about it.
  - id: proving-post
    tone: plain
    kind: smith
    name: the Proving Post
    text: A post outside wears a mail shirt, and anyone may try a blade on it before buying.
    keeper: <keeper> is short, scorched and proud, and replaces anything that fails in a fight.
    offer: A blade silvered, <price 60>.
    loot: Finished arms on the wall, worth <coins 250>.
    night: <keeper.first> (a ruffian) overhead, and a dog.
    secret: The shirt on the post is soft iron, so that any blade looks keen. The apprentice swapped it, and sold the true one to pay a gambling debt of <coins 50>. <keeper.first> would give a good sword for the shirt, and the apprentice begs for time.
    says: My old knife went through the smith's mail shirt, and it has hardly any edge.
  - id: dog-forge
    tone: plain
    kind: smith
    name: the Dog Forge
    text: The bellows are worked by a big dog in a wheel, which is trained to stop when the iron turns yellow.
    keeper: <keeper> is going blind, and relies on the dog more than anyone knows.
    offer: A spiked collar or a muzzle, <price 3>.
    secret: The dog is old, and has begun to stop too soon, so a month's blades are brittle. Six went to the watch. <keeper.first> has found out, and offers a good sword to anyone who will swap them back unnoticed.
    says: That's two of the smith's axes snapped since the new year.
  - id: nailery
    tone: plain
    kind: smith
    name: the Nailery
    text: Children sit along a bench, heading nails. One fine sword hangs over the hearth, black with soot.
    keeper: <keeper> was armourer to a lord, and would love to be asked for something difficult.
    offer: Any device that you can draw, within a week, from <price 30>.
    secret: The sword belonged to the lord, who is said to have died fighting. It has no nick in it, for he was stabbed in bed by his heir. <keeper.first> saw it done and fled. The heir would pay <coins 150> for the sword, or to know where the witness is.
    says: Whenever a rider in livery comes through, the smith is out.
  - id: key-anvil
    tone: plain
    kind: smith
    name: the Key and Anvil
    text: A copy of every key made here hangs from the rafters, unlabelled.
    keeper: <keeper> knows them all by sight, and has refused many bribes for them.
    offer: A key cut from a wax mould, <price 10>. A padlock, <price 15>.
    loot: The keys. One in six tried fits any given door in the place.
    night: <keeper.first> is at the inn until midnight.
    secret: One key is missing from the rafters, that of the ruler's strongroom. <keeper.first> woke from a drugged cup to find it gone, dares not report it, and offers <coins 40> for its return. A pedlar at the inn has it.
    says: The smith keeps looking up at the rafters, and has given up drink.
  - id: open-forge
    tone: plain
    kind: smith
    name: the Open Forge
    text: It has a roof and no walls, and is where everyone stands when it rains.
    keeper: <keeper> works in silence amid the talk, and could repeat all of it.
    offer: "An edge put on, <price 2>: <attack +1> until it next hits."
    secret: Under the noise of the rain, <keeper.first> heard two neighbours plan to burn a third one's barn, with his hired man asleep in it. They are the forge's best customers. <keeper.he> will tell a stranger who swears not to say who told.
    says: Since the last wet day, the smith has been making fire hooks that nobody ordered.
  - id: widows-forge
    tone: plain
    kind: smith
    name: the Widow's Forge
    text: A big leather apron hangs unused on its nail. The one in use has been cut down from another.
    keeper: <keeper> took over at a death, is better than the dead smith was, and cannot get anyone to say so.
    offer: A tenth off, for any customer who praises the work in public.
    secret: The old smith is not dead, but ran from a debt of <coins 120>, and the coffin holds scrap iron. Now he has written that he wants the forge back. <keeper.first> offers a suit of mail to anyone who persuades him to stay away.
    says: I helped to carry the old smith's coffin, and I never knew a man weigh so much.
  - id: fetter-shop
    tone: grim
    kind: smith
    name: the Fetter Shop
    text: Most of the stock is chain, and the collars come in four sizes.
    keeper: <keeper> does not ask who they are for, and has stopped eating with the family.
    offer: Manacles, <price 15>.
    secret: Every collar made here has one soft rivet, which gives to <check str>. <keeper.first> would hang if the buyers knew.
    says: They say that prisoners have a way of getting loose, on the roads round here.
  - id: gleaners-forge
    tone: grim
    kind: smith
    name: the Gleaner's Forge
    text: Dented helmets stand in stacks, like bowls. Some still have hair in them.
    keeper: <keeper> follows battles with a cart, and can say how each piece's owner died.
    offer: Armour with a hole in it, at half price; the first critical hit ruins it.
    loot: A jar of gold teeth and rings, <coins 110>, in the quenching trough.
    night: Two ruffians, the sons.
  - id: night-forge
    tone: grim
    kind: smith
    name: the Night Forge
    text: It is shuttered by day. The hammering starts at dusk, and the neighbours have stopped complaining.
    keeper: <keeper> has a face that was in a fire, and deals through a hatch. Is making a mask, and has spoiled thirty.
    offer: A visor or an iron hand, <price 40>.
  - id: cold-iron-shop
    tone: grim
    kind: smith
    name: the Cold Iron Shop
    text: Nails have been driven into the sill, the lintel and the cradle, as close as fur.
    keeper: <keeper> had a child taken, and was left something else, which is now seven and works the bellows.
    offer: A cold iron blade, at double price, wounds fey things that steel will not.
    secret: The changeling has burnt hands from the iron, and remembers the way to the hill where the true child is kept. It would lead the party there, but it loves <keeper.first>, and knows that it would be left in exchange.
    says: The smith's child stands at the gate every dusk, looking at the same hill.
  - id: star-anvil
    tone: wondrous
    kind: smith
    name: the Star Anvil
    text: The anvil is a pitted black lump that fell here, and the forge was built round the hole. Small tools creep towards it.
    keeper: <keeper> files a little off it once a year.
    offer: A needle that points to this anvil from anywhere, <price 40>.
    loot: The year's filings, worth <coins 150>, in a quill.
    night: <keeper.first>. Anyone in iron armour must <save str> or clang against the anvil.
  - id: salamander-hearth
    tone: wondrous
    kind: smith
    name: the Salamander Hearth
    text: Something the size of a cat turns over in the coals, and no charcoal is ever delivered.
    keeper: <keeper> inherited it, sings to it, and fears that it is lonely. Wants word of another.
    offer: A blade tempered on its back, <price 80> more, glows like a candle.
  - id: under-forge
    tone: wondrous
    kind: smith
    name: the Under Forge
    text: Work left on a flat stone at dusk is found done at dawn. Hammering comes from far below.
    keeper: <keeper> only sets the prices, and has sworn never to watch the stone by night.
    offer: Anything of metal, however ruined, made whole for <price 50> and a bowl of milk.
  - id: ploughshare
    tone: wry
    kind: smith
    name: the Ploughshare
    text: Swords are beaten into ploughshares at one end of the shop, and back at the other, according to the news.
    keeper: <keeper> reckons to have sold the same iron nine times, and pays <coins 2> for alarming rumours.
  - id: heros-outfitter
    tone: wry
    kind: smith
    name: the Hero's Outfitter
    text: Everything has spikes on, including the ladles.
    keeper: <keeper> has never left the place, and has strong views on what adventurers need.
    offer: Spikes added to anything, <price 5>. They catch in doorways.
  - id: long-counter
    tone: plain
    kind: shop
    name: the Long Counter
    text: Goods hang from the ceiling in order of price, and are fetched down with a hook.
    keeper: <keeper> adds up aloud, faster than anyone can follow, and is always right.
    offer: Anything ordinary that is not in stock, within a week, for half as much again.
    loot: The till, <coins 4d6*5>, goes upstairs in a stocking.
    night: <keeper.first> and spouse above; a bell on the door.
    secret: <keeper.first>'s quick sums hide an extra coin on every rich customer's bill. The <coins 80> so gained is to buy a brother out of a debtors' gaol, and <keeper.he> needs someone honest to carry it there.
    says: The steward says that the shop is dear, and yet I've always found it cheap.
  - id: front-room
    tone: plain
    kind: shop
    name: the Front Room
    text: It is somebody's parlour, with rope under the table and lamp oil behind the best chair.
    keeper: <keeper> is old and lives alone, and asks each customer to sit and give the news.
    offer: Credit up to <price 20>, on a second visit.
    secret: The best chair is never moved, because it stands on a trapdoor. A nephew keeps stolen goods worth <coins 110> below, and has threatened to burn the house if <keeper.first> tells. He comes for them on market nights.
    says: Sit anywhere you like in that shop, but not in the best chair.
  - id: barter-house
    tone: plain
    kind: shop
    name: the Barter House
    text: A board gives the price of everything in hides, honey and days of work.
    keeper: <keeper> distrusts coin, and tests every piece. Takes any goods in trade at their full worth.
    secret: <keeper.first> was paid <coins 60> in false coin by a cattle buyer, and to own it is a hanging matter. It is in a honey crock. The buyer still comes through monthly, and <keeper.he> offers a mule to have it put back in his bags.
    says: The shopkeeper took coin gladly enough, until that cattle buyer came.
  - id: outfitters
    tone: plain
    kind: shop
    name: the Outfitter's
    text: A straw figure at the door wears everything that the shop sells, packed as it should be for the road.
    keeper: <keeper> packs each customer's bag personally, and asks where it is going.
    offer: "A pack properly stowed, <price 2>: anything in it can be found in the dark, at once."
    loot: Stock worth <coins 200>, bulky; <coins 35> in the straw figure's boot.
    night: An apprentice under the counter.
    secret: The apprentice listens while the bags are packed, and sells each customer's route to two robbers for <coins 5>. He chalks a ring under the packs worth taking. He is terrified of them, and would help to lay a trap.
    says: Three parties have been robbed this year, all with new packs.
  - id: doors
    tone: plain
    kind: shop
    name: the Front and Back
    text: Locals use one door and strangers the other. The counter is the same, and so are the prices.
    keeper: <keeper> was a stranger here for twenty years, and remembers it.
    offer: Letters held until called for, <price 1>.
    secret: Among the letters is one that has waited nine years for a man who died on the road. It tells where he and the writer buried <coins 160>, a day off. <keeper.first> has read it, and would go halves with an escort.
    says: The shopkeeper has bought a spade and a pair of walking boots, and never goes anywhere.
  - id: pedlars-rest
    tone: plain
    kind: shop
    name: the Pedlar's Rest
    text: The shelves are the trays of an old pack, nailed up and added to.
    keeper: <keeper> walked the roads for thirty years, and asks after every bridge and dog by name.
    offer: True directions to any settlement, free with a purchase.
    secret: <keeper.first> left the roads after seeing a ferryman drown a passenger for his purse. The ferryman still works, and knows that he was seen. <keeper.he> would swear to it, if guarded until the trial.
    says: Ask the shopkeeper the way to anywhere, and you'll be sent miles round to miss one ferry.
  - id: chandlery-stairs
    tone: plain
    kind: shop
    name: the Chandlery Stairs
    text: The shop is a staircase, with a different trade on each step and the owner at the top.
    keeper: <keeper> lowers change in a cup, and sees over every wall in the street.
    loot: <coins 3d6*10> under the top step.
    night: "Every step has something on it that rolls: <thief sneak> twice."
    secret: From the top step <keeper.first> has seen an old man locked in a neighbour's back yard, whom his family say is dead. They are spending his <coins 130>. <keeper.he> lowers bread to him on a line, and wants him got out.
    says: I've seen the shopkeeper letting a line down from the roof at night.
  - id: common-store
    tone: plain
    kind: shop
    name: the Common Store
    text: Every household owns a share, and their marks are burnt into the counter.
    keeper: <keeper> is elected yearly, and is anxious to be seen favouring nobody.
    offer: A share, <price 50>, takes a tenth off everything.
    secret: The stock is <coins 40> short, given out on trust in a bad month. <keeper.first> will do much to have it made up before the count.
    says: The store's been shut for counting twice, and never counted.
  - id: second-hand
    tone: grim
    kind: shop
    name: the Second Hand
    text: Every pack and lantern has initials on it, scratched out. Some have two sets.
    keeper: <keeper> buys from whoever finds the bodies, and notes in a book where each one lay.
    offer: Gear bought back at half. For <price 2>, where any piece was found.
    secret: The man who finds most of the bodies is a guide, who leads his parties to their deaths. <keeper.first> has guessed, for he brought in one pack before its owner was missed, and would say so for <price 20>.
    says: That guide has lost four parties now, and never had a scratch himself.
  - id: grating
    tone: grim
    kind: shop
    name: the Grating
    text: Customers point through bars, and pay before anything is passed out.
    keeper: <keeper> was robbed and left for dead by people dressed much like the party. Keeps a crossbow wound.
    loot: <coins 5d6*10> under the hearth.
    night: <keeper.first>, in a chair facing the door. A wire at shin height fires the crossbow (<damage 1d6>).
  - id: slate
    tone: grim
    kind: shop
    name: the Slate
    text: One wall is covered in names and sums. Some of the names are of children, who have inherited them.
    keeper: <keeper> never presses, and is bowed to in the street.
    offer: Any amount of credit, at a tenth a month.
    loot: <coins 180>, and the wall, which a wet rag would ruin.
    night: A ruffian who is working off his father's column.
    secret: The oldest debts were paid long ago, and <keeper.first> chalks them up again by night. The true book is in the flour bin. Read out in public, it would free twelve families, and the ruffian who guards the shop.
    says: My mother paid at that shop for thirty years, and the figure never moved.
  - id: bare-shelves
    tone: grim
    kind: shop
    name: the Bare Shelves
    text: The stock is spaced out to look like more. The jars on the top row are empty.
    keeper: <keeper> has not been paid by half the place since the bad harvest, and cannot bear to ask.
  - id: magpies
    tone: wondrous
    kind: shop
    name: the Magpie's
    text: Birds come in at a hole in the gable, drop small things in a tray, and take a pinch of suet.
    keeper: <keeper> raised the first of them from the egg, and knows each by its call.
    offer: "A dip in the tray, <price 5>: on a 6 on a d6 it is a gem worth <coins 25>, and otherwise a key, button or ring."
  - id: ready-parcel
    tone: wondrous
    kind: shop
    name: the Ready Parcel
    text: What each customer came for is on the counter already, wrapped, with dust on it.
    keeper: <keeper> is working through parcels that a grandmother tied, and there are nineteen left.
    offer: "One more thing is in yours, for <price 10>: any ordinary tool, named when you open it."
    secret: The last parcel is addressed to <keeper.first>, who has not dared to open it. It holds a shroud, and a note naming the barn where the grandmother hid <coins 200>. <keeper.he> believes that <keeper.he> will die on reaching it, and would give it to anyone who takes it far away.
    says: The shopkeeper has started turning customers away, now that the pile is so low.
  - id: deep-shop
    tone: wondrous
    kind: shop
    name: the Deep Shop
    text: The shelves go back into the hill further than lamplight does. Old stock is fetched with a ball of string.
    keeper: <keeper> has been in as far as the shelves of bronze tools, and saw no end.
    offer: A tool of a vanished people, as good as new, at double price.
    loot: An hour in, goods worth <coins 300>.
    night: Nobody. Without string, <check wis> or be lost for a day.
  - id: closing-sale
    tone: wry
    kind: shop
    name: the Closing Sale
    text: The notice has been repainted so often that it stands out from the wall.
    keeper: <keeper> is ruined, is giving it away, and owns three farms.
  - id: ten-foot-shop
    tone: wry
    kind: shop
    name: the Ten-Foot Shop
    text: It is ten feet long, and so is most of the stock.
    keeper: <keeper> bought a great many poles on a tip, and works them into any conversation.
    offer: A pole free with every purchase. It cannot be declined.
  - id: common-oven
    tone: plain
    kind: food
    job: baker
    name: the Common Oven
    text: Every household's loaves go in together, each with its own mark.
    keeper: <keeper> can tell from the dough who has guests, and who is going short.
    offer: Twice-baked bread that keeps a year, <price 8> for a week's.
    secret: A widow with one small son has been sending dough for four. She is hiding three men who mean to rob the public chest, and they hold her son. She has pricked HELP into the bottom of a loaf, and <keeper.first> cannot read.
    says: The widow is baking four times what she did, and her boy's not been out to play.
  - id: block
    tone: plain
    kind: food
    job: butcher
    name: the Block
    text: Sawdust, a row of hooks, and a ring of dogs waiting at the door.
    keeper: <keeper> is soft-spoken, and buys any wholesome carcass, at a coin for each <term hd>.
    offer: A bag of offal that any beast will stop for, <price 1>.
    loot: Hams worth <coins 40>.
    night: The dogs, 1d6 of them.
    secret: One farmer's mutton comes in already skinned, because it is his neighbours' sheep, whose loss is blamed on wolves. <keeper.first> has kept a branded scrap of hide. The neighbours have raised <coins 40> for the wolves' heads.
    says: The wolves have had sheep from every flock but one, and the butcher's never short.
  - id: standing-pot
    tone: plain
    kind: food
    name: the Standing Pot
    text: One cauldron has been simmering, and added to, for three generations.
    keeper: <keeper> will take anything edible in payment, and wants a herb that a grandmother used to put in.
    offer: "A bowl, <price 1>, with all the talk of the bench: one rumour."
  - id: cheese-cave
    tone: plain
    kind: food
    job: cheesemaker
    name: the Cheese Cave
    text: Steps go down to shelves of cheeses, each dated with a thumbnail.
    keeper: <keeper> turns them all daily, and is pale and calm.
    offer: A hard cheese, <price 4>, is four days' food, and keeps for a year.
    loot: Twenty old cheeses worth <coins 5> each.
    night: A cat. The hatch takes <thief locks>.
    secret: The back shelf hides a crack that goes a mile underground, and comes out on a hillside. Something has been using it to take a cheese a night. It is a runaway girl of twelve, whose master offers <coins 20>.
    says: The cheesemaker took a blanket down to the cave, and came up without it.
  - id: smokehouse
    tone: plain
    kind: food
    job: fishmonger
    where: [river, coast, shore]
    name: the Smokehouse
    text: Split fish hang in the brown dark, rank above rank.
    keeper: <keeper> works through the night, and knows which boats go out when there is no fishing.
    offer: A smoke pot that clears a room of vermin, <price 3>.
  - id: pie-hatch
    tone: grim
    kind: food
    name: the Pie Hatch
    text: The pies are cheap, hot and plentiful, even in years when nothing else is.
    keeper: <keeper> is cheerful, and does not eat them.
    secret: The meat is rat, from a pit under the floor where they are bred by the thousand. The boards are getting thin.
    says: Put your ear to the ground by the pie shop. It sounds like rain.
  - id: grey-loaf
    tone: grim
    kind: food
    job: baker
    name: the Grey Loaf
    text: There are two kinds of bread, and the queue is for the one with bark in it.
    keeper: <keeper> weighs each piece in public, having seen the last baker's ears nailed to this door.
    offer: A week of the grey for the whole queue, <price 15>; they will remember.
  - id: old-leaven
    tone: wondrous
    kind: food
    job: baker
    name: the Old Leaven
    text: The dough trough is a stone coffin, and what lives in it sighs when the lid is raised.
    keeper: <keeper> feeds it first, and says that it came from a country now under ice.
    offer: A lump, <price 20>, swells overnight to fill a doorway or burst a chest.
  - id: mothers-kitchen
    tone: wondrous
    kind: food
    name: the Mother's Kitchen
    text: There is one dish, and it tastes to each eater of what they were given as a child when ill.
    keeper: <keeper> was a foundling, and tastes nothing.
    offer: A bowl, <price 5>, ends any fear or charm.
  - id: adventurers-larder
    tone: wry
    kind: food
    name: the Adventurer's Larder
    text: The rations are sold by hardness, from one to five. A number five is holding up the shelf.
    keeper: <keeper> has had no complaints, and has not considered why.
    offer: A number five, <price 1>, can be slung as a stone.
  - id: mule-yard
    tone: plain
    kind: stable
    name: the Mule Yard
    text: A dozen mules stand in a row, each with its pack saddle on the rail behind it.
    keeper: <keeper> tells each one's faults truthfully, and will not sell to anyone who handles them roughly.
    offer: One that will go down stairs, <price 45>.
    loot: The mules.
    night: A groom in the loft. They bray at strangers.
    secret: The grey mule belonged to a prospector who died with silver ore in his pockets. Given its head, it walks to his diggings, two days off, where <coins 150> of ore is sacked. <keeper.first> will sell it only to someone who will share with the widow.
    says: That grey mule has got out three times, and is always caught on the same track.
  - id: posting-house
    tone: plain
    kind: stable
    name: the Posting House
    text: One horse is always saddled, facing the road.
    keeper: <keeper> was a courier until a fall, and knows the time of every road to the hour.
    offer: A rider to the next settlement and back, <price 10>.
    loot: The saddled horse, worth <coins 120>. It goes home when let loose.
    night: A boy, dressed, on a bench beside it.
    secret: The saddled horse is paid for by someone in the ruler's household, who has been stealing and means to be ready. <coins 180> is sewn into its saddle. The boy has felt the coins, and would tell for <price 5>.
    says: That horse has been saddled for a year, and the rider is always sent on another.
  - id: trotting-ground
    tone: plain
    kind: stable
    name: the Trotting Ground
    text: Horses are run up and down a strip of beaten earth, while buyers watch from a rail.
    keeper: <keeper> deals by finger signs under a cloth. <check wis> spots which mount has been dosed to hide its lameness.
    offer: "A doubtful mount, <price 40>: lame after a forced march, on 1 to 3 on a d6."
  - id: ox-stalls
    tone: plain
    kind: stable
    name: the Ox Stalls
    text: The beasts' names are over the stalls, and are the same names as in the founder's day.
    keeper: <keeper> is slow and careful, and has hauled every millstone and roof beam in the place.
    offer: A yoke of oxen and a driver, <price 3> a day, will shift anything up to a ton.
  - id: kneeling-yard
    tone: plain
    kind: stable
    climates: [arid]
    name: the Kneeling Yard
    text: Camels kneel in the shade of a wall, while their loads are weighed.
    keeper: <keeper> knows each one's bloodline, and every well within six days.
    offer: A camel, <price 60>, goes a week without water.
  - id: antler-pens
    tone: plain
    kind: stable
    climates: [cold]
    name: the Antler Pens
    text: Reindeer mill in a ring, clicking. Sledges stand on end along the fence.
    keeper: <keeper> wears a knife on each hip, and counts the herd by ear.
    offer: A sledge and pair, <price 70>, cross snow as if it were road.
  - id: knackers-gate
    tone: grim
    kind: stable
    name: the Knacker's Gate
    text: Beasts for sale are tied on the left, and the rest on the right. Some are moved across each evening.
    keeper: <keeper> dislikes the second half of the work, and takes any offer after sunset.
    offer: One from the right, <price 8>. It will last 1d6 weeks, and try its heart out.
  - id: empty-saddles
    tone: grim
    kind: stable
    name: the Empty Saddles
    text: Most of the horses here came home by themselves.
    keeper: <keeper> keeps each one a month for its rider, and then sells.
    offer: One that will retrace its last journey if given its head, <price 80>.
    loot: Unclaimed saddlebags, with <coins 70> among them.
    night: <keeper.first>, listening for hooves.
  - id: wind-paddock
    tone: wondrous
    kind: stable
    name: the Wind Paddock
    text: The mares stand with their tails to the west. There is no stallion, and there are foals every year.
    keeper: <keeper> says that the west wind sires them, and has never seen one outrun.
    offer: One of them grown, <price 400>, goes a hex further each day and leaves no prints.
  - id: home-rest
    tone: wry
    kind: stable
    name: the Home of Rest
    text: Every animal has a placard giving its former career, in terms that would do credit to a general.
    keeper: <keeper> interviews buyers, and makes follow-up visits.
  - id: slipway
    tone: plain
    kind: boatyard
    name: the Slipway
    text: The ribs of a big boat have stood here so long that a tree grows through them. Small ones are built in its shade.
    keeper: <keeper> measures by eye and thumb, and wants one crooked oak of a certain shape.
    offer: A hide boat for two that one can carry, <price 30>.
  - id: tar-kettle
    tone: plain
    kind: boatyard
    name: the Tar Kettle
    text: Hulls lie keel up round a smoking cauldron of pitch.
    keeper: <keeper> patches every hull here, and knows which have false bottoms.
    offer: A pot of pitch, <price 2>.
    loot: Three boats, afloat. The oars are locked in the shed.
    night: A watchman's round passes hourly.
    secret: A boat left for mending has a dead man under its false bottom, with <coins 70> and a customs badge. Its owners want it back, and will know if the boards have been lifted. <keeper.first> has lifted them.
    says: There's one boat at the yard that the boatbuilder won't work near, and the flies won't leave.
  - id: ferry-stairs
    tone: plain
    kind: boatyard
    name: the Ferry Stairs
    text: Boats nose at the steps three deep, while their owners call for passengers.
    keeper: <keeper> allots the turns with a boathook, and knows who has crossed each day.
    offer: A pilot who knows every shoal for two days, <price 4> a day.
  - id: reed-yard
    tone: plain
    kind: boatyard
    name: the Reed Yard
    text: Boats are tied together here out of bundles, in an afternoon.
    keeper: <keeper> has cut hands and knows every channel through the reeds.
    offer: A reed boat for four, <price 15>, waterlogged after a fortnight.
  - id: wreck-yard
    tone: grim
    kind: boatyard
    name: the Wreck Yard
    text: No two planks in any boat are the same colour. Some have parts of names on them.
    keeper: <keeper> is always first on the shore after a storm.
    loot: Salvage worth <coins 160>, under a sail.
    night: Two ruffians; on wild nights, nobody.
    secret: On wild nights <keeper.first> shows a false light on the shore, to draw boats on to the rocks.
    says: Odd, how many boats mistake the landing here.
  - id: widow-makers
    tone: grim
    kind: boatyard
    name: the Widow-Maker's
    text: Each boat is sold with a knitted jersey, in a pattern that can be recognised after a month in the water.
    keeper: <keeper> builds well, and has lost three sons in boats that <keeper.he> built.
  - id: eyed-boats
    tone: wondrous
    kind: boatyard
    name: the Eyed Boats
    text: Every prow has a pair of painted eyes, and they follow the gulls.
    keeper: <keeper> paints them last, at dawn, alone.
    offer: "Eyes for your boat, <price 60>: it shies from rocks, and will come to a whistle from a bowshot off."
  - id: unsinkable-yard
    tone: wry
    kind: boatyard
    name: the Unsinkable Yard
    text: A row of masts sticks out of the water off the slip.
    keeper: <keeper> has learned something from each, and is very confident about the next.
    offer: The next, <price 40>. It is, as it happens, excellent.
  - id: fine-scales
    tone: plain
    kind: buyer
    name: the Fine Scales
    text: The scales stand in a glass case, so that breath will not move them.
    keeper: <keeper> names one price, and goes back to reading. Collects old coins, and pays double for a new kind.
    offer: Coin changed for gems, at a twentieth.
    loot: "<coins 6d6*20> in an iron chest, bolted down. A needle in the lock: <thief traps>, or <save con> or sleep."
    night: A ruffian in the shop, and <keeper.first> above.
    secret: <keeper.first> has been brought three coins of an unknown king by a ploughboy, who says that there is a potful in a bank. The boy has not been seen since he went back for more. <keeper.he> offers <coins 40> to have him found, and knows the field.
    says: That ploughboy came out of the dealer's with silver in his fist, and nobody's seen him since.
  - id: balls
    tone: plain
    kind: buyer
    name: the Three Balls
    text: "Pledges fill the shelves, ticketed: tools in winter, blankets in summer."
    keeper: <keeper> knows everyone's circumstances, and often lets a pledge go home unpaid.
    offer: Loans of half a thing's worth, at a tenth a month.
    loot: Rings and spoons worth <coins 250>, each of which somebody would know.
    night: A dog, and an old aunt who sleeps lightly.
    secret: The ruler's seal is on the shelf, pledged for <coins 150> by a son who gambles. Whoever redeems it may keep it. <keeper.first> wants it gone before it is missed.
    says: Nothing has been sealed at the hall for a month. Nobody will say why.
  - id: crucible
    tone: plain
    kind: buyer
    job: goldsmith
    name: the Crucible
    text: The floor is a wooden grating, and is burnt once a year for the dust in it.
    keeper: <keeper> looks at workmanship first, and sighs before melting anything.
    offer: A crest or inscription removed, <price 10>.
    loot: Ingots worth <coins 500>, under the furnace, which stays hot half the night.
    night: Two apprentices, locked in.
  - id: cabinet
    tone: plain
    kind: buyer
    job: antiquary
    name: the Cabinet
    text: Shallow drawers go up to the ceiling, labelled by depth at which found.
    keeper: <keeper> pays a tenth more for anything that comes with a sketch of where it lay.
    offer: An opinion on who made a thing, free.
    loot: Small antiquities worth <coins 300>.
    night: <keeper.first>, asleep at the desk.
  - id: factors-office
    tone: plain
    kind: buyer
    name: the Factor's Office
    text: A bare room with a table. Whatever is bought leaves by the next carrier, in a herring barrel.
    keeper: <keeper> acts for a house in a distant city, and is homesick.
    offer: A letter of credit, good in any town, for a fiftieth.
    loot: The week's barrel, worth <coins 2d6*50>, among five of herring.
    night: One watchman, hired.
  - id: washing-room
    tone: grim
    kind: buyer
    name: the Washing Room
    text: Goods are put through a hatch into a tub of vinegar before they are looked at.
    keeper: <keeper> has lost three fingers to things from tombs, and handles everything with tongs.
    offer: Told whether a thing is cursed, <price 15>; a caged finch is left with it overnight.
    loot: <coins 400>, in one of two chests. The other holds what killed the finches.
    night: <keeper.first>, gloved even in bed.
  - id: back-parlour
    tone: grim
    kind: buyer
    name: the Back Parlour
    text: The curtains are drawn, and there is a second way out.
    keeper: <keeper> pays promptly, and asks with warm interest whether there is more where that came from.
    loot: <coins 350> behind a panel.
    night: Three ruffians at cards.
    secret: The ruffians are sent after any party that says yes, to meet it on its way home.
    says: People who do well at the dealer's have bad luck on the road after.
  - id: weighing-toad
    tone: wondrous
    kind: buyer
    name: the Weighing Toad
    text: A toad as big as a calf sits on the counter. Treasure is put in its mouth, and it blinks once for each ten coins of worth.
    keeper: <keeper> counts the blinks, and has been its servant for thirty years. The toad hums at anything magical.
    loot: <coins 600>, inside the toad.
    night: The toad, which fights as a sergeant.
  - id: returning-house
    tone: wondrous
    kind: buyer
    name: the Returning House
    text: Every piece bought is labelled with the name of a dead owner, and set in a window facing west. By morning some have gone.
    keeper: <keeper> is paid in old gold, left on the sill, and has never seen by whom.
    offer: Half as much again for anything taken from a grave.
  - id: reluctant-buyers
    tone: wry
    kind: buyer
    name: the Reluctant Buyer's
    text: A notice says that nothing is wanted.
    keeper: <keeper> finds fault with each piece until close to tears, then pays in full and is seen wearing it.
    loot: Jewellery worth <coins 300>, all of it on <keeper.first>.
    night: <keeper.first>, clinking.
  - id: leaning-library
    tone: plain
    kind: sage
    name: the Leaning Library
    text: Books are stacked to the ceiling, and the floor has sagged under them.
    keeper: <keeper> has read them all, and forgets nothing. Waives the fee for anything never seen before.
    offer: A scroll of <s>, <price 100>.
    cast: {s: spell arcane}
    loot: Nine books worth <coins 30> each, on the top shelf.
    night: <keeper.first> is up until dawn, and notices nothing.
  - id: testing-yard
    tone: plain
    kind: sage
    name: the Testing Yard
    text: A sandbagged pit, a long pair of tongs, and a wall scarred by fire.
    keeper: <keeper> was a siege engineer, and finds out what things do by trying them from behind that wall.
    offer: Told within the hour, for <price 20> more and any damage.
  - id: bottle-house
    tone: plain
    kind: sage
    job: hedge witch
    name: the Bottle House
    text: The walls are bottles set in clay, and the light inside is green.
    keeper: <keeper> cannot read, and learns about a thing by sleeping with it under the bolster.
    offer: A charm that cracks when a spell is cast on its wearer, <price 20>.
  - id: retired-magicians
    tone: plain
    kind: sage
    name: the Retired Magician's
    text: A scorched staff hangs over the door of a neat cottage.
    keeper: <keeper> went underground nine times and stopped while ahead. Gives advice with every opinion, and it is good.
    offer: A spell copied into your book, <s>, <price 150>.
    cast: {s: spell arcane}
    loot: A spellbook with three spells, in the bread crock.
    night: <keeper.first>, a level 4 <term magician>, who sleeps lightly.
  - id: roof-room
    tone: plain
    kind: sage
    job: astrologer
    name: the Roof Room
    text: A hole in the roof has a brass rim marked in degrees, and a couch beneath it.
    keeper: <keeper> works out what a thing is from the hour when it was found, and is seldom wrong.
    offer: "A lucky day named, <price 10>: reroll one die on it."
  - id: lead-room
    tone: grim
    kind: sage
    name: the Lead Room
    text: The walls, door and table are sheathed in lead, and scored from the inside.
    keeper: <keeper> learns a thing by wearing it, and is thirty years old, and looks seventy. Has a family to keep.
    loot: A box of things too bad to give back; one is worth <coins 400>, and all are cursed.
    night: <keeper.first>, who will beg thieves to leave the box shut.
  - id: asking-house
    tone: grim
    kind: sage
    name: the Asking House
    text: A child's chair faces the corner. Things to be known are put on it, and everyone leaves the room.
    keeper: <keeper> listens at the door, and comes away grey.
    secret: What answers is <keeper.first>'s dead daughter, kept back for the purpose. Each time, she asks whether she may go now.
    says: The sage had a little girl once. You still hear her, some nights.
  - id: listening-tower
    tone: wondrous
    kind: sage
    name: the Listening Tower
    text: Wires run from floor to roof. A thing laid among them sets some of them singing.
    keeper: <keeper> is blind, and knows every enchantment by its chord. One wire has sounded by itself since spring.
    offer: A wire that hums within ten feet of magic, for a week, <price 40>.
  - id: house-head
    tone: wondrous
    kind: sage
    name: the House of the Head
    text: A bronze head as tall as a door lies on its cheek in the garden, with a shed built over the ear.
    keeper: <keeper> is the ninth of the family to take down its answers, which come at a word an hour.
    offer: Any question about the distant past, answered in a dozen words, <price 100>.
  - id: second-opinion
    tone: wry
    kind: sage
    name: the Second Opinion
    text: Two brass plates are on the door, with the same name.
    keeper: <keeper> gives a verdict, goes out, and comes back in a different hat to dispute it. The second is right, and is included.
  - id: gate-lodge
    tone: plain
    kind: watch
    name: the Gate Lodge
    text: Staves stand in a rack, and a kettle on the hob. One cell, with the door open, holds the firewood.
    keeper: <keeper> has twenty years' service and bad feet, and prefers a quiet word. Pays <coins 10> for a warning that proves true.
    offer: Weapons minded, free.
    loot: Confiscated arms worth <coins 120>.
    night: Two watchmen, one awake.
    secret: Behind the firewood lives a boy who was sentenced to hang for stealing a sheep. <keeper.first> reported him escaped, and will overlook any one crime short of murder for those who get him away.
    says: The watch has all that wood in the cell, and goes out to buy more.
  - id: round-house
    tone: plain
    kind: watch
    name: the Round House
    text: A stone drum with one door and no window. The watch sits outside it, on a bench that goes all the way round.
    keeper: <keeper> knows every local rogue from the cradle, and so suspects strangers first.
    offer: A watchman as escort within the bounds, <price 2> a day.
  - id: muster-hall
    tone: plain
    kind: watch
    name: the Muster Hall
    text: Pikes and leather buckets hang in numbered rows. A straw man has been stabbed nearly in half.
    keeper: <keeper> is young and keen, and has never seen a fight.
    offer: <coins 2> a day for drilling the watch, to anyone who has seen a real fight.
    loot: Twenty pikes and six padded coats.
    night: One watchman, and the key is over the door.
  - id: bounty-board
    tone: plain
    kind: watch
    name: the Bounty Board
    text: The front is shingled with notices, the new nailed over the old.
    keeper: <keeper> never forgets a face, and takes a long look at each of the party.
    offer: <coins 10> for each <term hd> of any man-eater, on showing the head.
    loot: The bounty box, <coins 150>, in the cell.
    night: Three watchmen, and whoever is in the cell.
  - id: toll-bar
    tone: plain
    kind: watch
    name: the Toll Bar
    text: A striped pole, a hut, and a slate of everyone who has come in and not yet gone out.
    keeper: <keeper> is slow, thorough and cannot be got round.
    offer: A look at the slate, <price 2>.
    secret: By the slate, a wool buyer came in last spring and never left. He lodged with a cousin, who has since bought a field. <keeper.first> has no leave to search, and offers <coins 25> to anyone who will look under the cousin's new pigsty.
    says: The sergeant wipes the whole slate every month, except for one name.
  - id: question-house
    tone: grim
    kind: watch
    name: the Question House
    text: The cellar has a drain in the middle of the floor. The watch here solves every crime.
    keeper: <keeper> is tired, and believes that everyone is guilty of something.
    offer: A prisoner visited, <price 5>; left alone for a night, <price 20>.
    loot: Prisoners' effects, <coins 90>.
    night: Four watchmen, and a prisoner who would shout to earn favour.
  - id: short-roll
    tone: grim
    kind: watch
    name: the Short Roll
    text: There are twice as many pegs as cloaks.
    keeper: <keeper> led the others out after something last winter, and came back. Will not go past the last house now for any cause.
    offer: The dead men's armour, mended, at half price.
    secret: <keeper.first> shut a gate on them to save the rest, and still draws their pay, for the widows.
    says: There's men on the watch's pay list that I helped to mourn.
  - id: empty-armour
    tone: wondrous
    kind: watch
    name: the Empty Armour
    text: A suit of green bronze stands in the gateway, and turns its helm after anyone who has killed within the week.
    keeper: <keeper> oils it, and questions whoever it looks at.
    secret: "It once walked, and will again if the place is attacked: treat it as three sergeants. It does not know that the ruling house has changed."
    says: My gran saw the bronze man sit down once, and put his head in his hands.
  - id: goose-tower
    tone: wondrous
    kind: watch
    name: the Goose Tower
    text: White geese stand along the parapet, one facing each way, and are relieved every four hours without being told.
    keeper: <keeper> turns out the watch whenever the eldest goose cries, and has never known it wrong.
    offer: An egg, <price 30>; the gosling screams at anything invisible.
  - id: lost-property
    tone: wry
    kind: watch
    name: the Lost Property
    text: The cells are full of unclaimed hats, so prisoners are asked to wait outside.
    keeper: <keeper> has solved one case, and will tell you about it.
    offer: Any ordinary thing, <price 3>, if you can describe how you lost it.
