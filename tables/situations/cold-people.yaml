situations:
  - name: Ear marks
    tone: plain
    climates: [cold]
    where: [tundra, heath, pinewood]
    never: [islet]
    cast: {keeper: person}
    seen: Two hundred reindeer calves mill in a birch-pole corral, none with a notched ear. <keeper> sits on the gate, holding the knife.
    twists:
      - cast: {local: resident}
        truth: The herd's owner has died, and only his heir may notch the calves. Any still unmarked at the autumn count, <due>, belong to whoever takes them. The heir is a distant cousin, <local> of <local.home>. <keeper.first> offers six sledge deer for fetching <local.him>.
        says: There's a whole year's calves unmarked <here.way>. Bring a knife and come home rich.
        fact: Half true. They are anyone's after the autumn count, but <keeper> is seeking the heir.
        deadline: {days: 12, now: 'The corral is empty, and the calves wear a dozen different notches. <keeper> herds for a neighbour now, and can tell <local> exactly who took how many.'}
        outcomes:
          - {when: The heir is fetched, now: 'Every calf wears the notch of <local>, who is learning the trade from <keeper>. The party can change tired sledge deer here for fresh.'}
          - {when: The party marks the calves for itself, now: 'Two hundred calves wear the party''s notch, and need herding. <keeper> will not do it. <local> has heard, and means to take them back by force.'}
      - tone: wondrous
        cast: {town: settlement, foes: group wolf}
        truth: Notches cut in these calves heal overnight, for their sire is a wild white bull whose stock cannot be owned. He is coming for them, tall as a hut, with frost smoking from his antlers. <keeper.first> must let them go to him and be ruined, or drive them to <town> ahead of him. Behind the herd, keeping their distance from him, come <foes>.
        secret: One calf wears a red collar and follows like a dog. The calves cannot be marked, but will follow for life whoever feeds them salt by hand.
        outcomes:
          - {when: The gate is opened, now: 'The corral stands empty. The white bull left one antler at the gate, and no snow falls within a bowshot of it. <keeper> winters there, and makes room for the party.'}
          - {when: The calves are got to town, now: 'The calves are penned in <town>, and <keeper> is rich. The white bull stands on the hill above it every night, and the frost there does not lift.', news: 'A white bull is watching <town>, and the wells have frozen.'}
  - name: Sun fetchers
    tone: plain
    climates: [cold]
    where: [tundra, mountains, hills]
    never: [islet]
    seen: Nine people with lamp-black faces camp around a sledge. On it, wrapped in quilts, stands a bronze mirror six feet across.
    twists:
      - cast: {keeper: person}
        truth: Their hamlet lies under a cliff and gets no sun for five months. <keeper> has given all that they had for the mirror, and they are too spent to haul it to the ridge. It takes <check str> from three people, and a slip cracks it. Those who set it up can winter in the hamlet for life.
        says: Some folk <here.way> have robbed a temple, and are dragging off the gold.
        fact: It is bronze, and paid for. It is meant to light their hamlet in winter.
        outcomes:
          - {when: The mirror is set on the ridge, now: 'A patch of sun lies on the hamlet''s green each noon, and the old people are carried out to sit in it. <keeper> keeps the party a bed and a place on the bench.'}
          - {when: The mirror is cracked, now: 'Half a mirror stands on the ridge, and lights one doorstep. The families take it in turns. <keeper> is saving again, and would buy any bright metal.'}
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: The mirror holds one day of last midsummer, larks and all, and pours it out when unwrapped. <keeper> means to ripen the family's barley. A buyer waiting at <town.inn> in <town> bids <coins 300>, and four of the nine want to sell.
        secret: One quilt is scorched. <keeper.first> has been lifting it at night for a dying mother, and only an hour is left.
        outcomes:
          - {when: The day is poured on the barley, now: 'One small field stands gold amid the snow, with a lark over it. <keeper> brews from it, and a cup warms the drinker all night. The mirror is only bronze.'}
          - {when: The mirror is sold, now: 'The nine have bought meal, and split into two camps. The buyer has unwrapped it at <town.inn>, had an hour of midsummer, and is hunting those who sold it as a whole day.'}
      - cast: {den: lair}
        truth: They are leaving a mirror on every ridge, to pass a warning by flashes if raiders come from <den>. This is the last, and its watcher has lost heart. Whoever keeps a week's watch is taught the flashes, and can call out sixty spears from any ridge.
        outcomes:
          - {when: The watch is kept, now: 'The last mirror stands on its ridge, and its watcher has taken heart. Flashes pass along the skyline at noon, with news of <den>, and the party can read them.'}
          - {when: The last post is left empty, now: 'The mirror lies face down in the snow. There is a gap in the chain, on the side towards <den.place>, and the farms below keep their children indoors.'}
  - name: Frozen post
    tone: plain
    climates: [cold]
    where: [tundra, glacier]
    never: [islet]
    cast: {keeper: person}
    seen: A hut is stacked with stoppered horns, each labelled and furred with frost. <keeper> meets callers well outside, and puts out their lights.
    twists:
      - tone: wry
        cast: {local: resident}
        truth: Words spoken into a horn freeze, and are heard once on thawing. The carrier has quit. <keeper.first> pays <coins 40> to get a proposal of marriage to <local> in <local.home>. It must never come within ten feet of a flame.
        secret: The label has been changed twice. The same proposal has already been refused by two others.
        says: You can send your own voice by the hut <here.way>. Mother's came in spring, still complaining.
        fact: True. <keeper> freezes speech in horns.
        outcomes:
          - {when: The proposal is delivered cold, now: '<local> has accepted, and the reply is in the rack, for a suitor who had moved on to a fourth. <keeper> offers the party the round for good.'}
          - {when: The horn thaws on the way, now: 'Whoever was nearest the fire has been proposed to, before witnesses. The suitor feels bound by it, and is waiting at the hut. <keeper> gives no refunds.'}
      - tone: wondrous
        cast: {ruin: dungeon}
        truth: Words spoken into a horn freeze, and are heard once on thawing. The lowest rows are in tongues that have no other speaker left. One near the door holds the last words of a scout who came back from <ruin>. <keeper.first> asks <price 25>. Thawed, it tells the way there, describes the first room accurately, and ends by calling for his mother.
        secret: The horn chained to the wall holds an avalanche's roar. Thawed, it routs any animals in earshot.
        outcomes:
          - {when: The scout's horn is thawed, now: 'There is a gap in the row by the door. <keeper> has filled it with an empty horn, and asks that the party speak into it before they go to <ruin>.'}
          - {when: The scout's words are taken to his mother, now: 'An old woman has come to live at the hut, and keeps one horn under her pillow of snow, unheard. She knits for the party, and knows what her son was seeking.'}
      - tone: wry
        cast: {foes: group breath-thief}
        truth: <keeper.first> has no voice. It was netted by <foes>, who roost in the rafters and use it to quote false prices. Recovering the bottle unbroken earns <coins 50> and free post for life.
        outcomes:
          - {when: The voice is recovered, now: '<keeper> talks without stopping, and the party''s post goes free. The voice picked up some language in the rafters, and still adds a third to any figure.'}
          - {when: The bottle is broken, now: '<keeper> does business by slate, and by thawing other people''s horns at suitable moments. The party''s letters are stored next to the lamp.'}
  - name: Wintered ship
    tone: grim
    climates: [cold]
    where: [tundra, heath, hills, marsh, grassland]
    needs: [coast]
    seen: A whaler sits fifty yards up the shore, where the ice shoved her. She is roofed with sailcloth, and her stovepipe smokes.
    twists:
      - cast: {keeper: person, town: settlement}
        truth: Captain <keeper> has burnt the masts, and the eight left of the crew want to burn the hull. They are freezing. The captain sits in the hold with a lamp, among twelve casks of oil worth <coins 30> each, and will fire the ship with all aboard if a plank is touched. A load of fuel from <town> would end it.
        says: There's a wreck on the shore <here.way>, full of oil, and all hands dead.
        fact: Not yet. <keeper> will not let the crew burn her.
        outcomes:
          - {when: Fuel is brought, now: 'The hull is whole, and the crew are digging a slip to the sea. Captain <keeper> eats alone. Once masted, the ship will take the party anywhere.'}
          - {when: The captain is overpowered, now: 'The crew are burning her from the stern forward, and sell oil at half price. <keeper> sits chained in the bow, and has the party''s names by heart.'}
      - cast: {keeper: person, town: settlement}
        truth: Fourteen were stranded, and the nine who remain have eaten the other five. <keeper>, the cook, wants to confess before <town.ruler> in <town>, and begs to be smuggled out. The others cannot let that happen, and the meat is running low again.
        secret: Five bunks are kept made up. Under each pillow is that man's pay, <coins 30>, with an address.
        outcomes:
          - {when: The cook is got out to confess, now: 'The ship is cold, and eight men hang from her side. <keeper>, spared, walks from address to address with the dead men''s pay, and asks the party to come too.', news: The crew of the wintered whaler have been hanged. Do not ask what for.}
          - {when: 'Food is brought, and nothing said', now: 'Nine men live in the ship on oatmeal, and will not touch meat. They will do anything for the party, and watch them closely. <keeper> has stopped speaking.'}
  - name: Dog lines
    tone: plain
    climates: [cold]
    where: [tundra, pinewood, glacier]
    never: [islet]
    cast: {keeper: person}
    seen: Thirty sledge dogs are staked in rows beside their kennels. <keeper> kneels among them, mending a harness. None of them barks.
    twists:
      - tone: wry
        cast: {mark: landmark}
        truth: The old leader ran off in the direction of <mark>, and the team will not pull without her. She has whelped on the way, and bites. Bringing her back with all five pups earns a sledge and six dogs.
        says: You'll get the best team in the country from the yard <here.way>.
        fact: Out of date. They will not pull until <keeper> gets the lead dog back.
        outcomes:
          - {when: The leader and her pups are brought back, now: 'The yard is deafening again. <keeper> hires the party teams at half price. The five pups have been named after them, and the stupidest is a good likeness.'}
          - {when: A new leader is found, now: 'The team pulls, but only towards <mark>, whatever the driver wants. <keeper> advertises a regular service there.'}
      - tone: grim
        cast: {ruin: dungeon}
        truth: The team came home from <ruin> without its driver, <keeper.first>'s son. Something large had bitten through the traces. <keeper.first> wants him found, and will sledge searchers there for nothing, and wait three days. The dogs stop a mile short and lie down.
        outcomes:
          - {when: The son's fate is learned, now: 'A driver''s mittens hang on the lead dog''s kennel, and the dogs have begun to howl again. <keeper> will sledge the party anywhere but the place where he died.'}
          - {when: The thing that bit the traces is killed, now: 'Its hide is nailed to the kennels, and thirty dogs bark at it all day. They will go right to the door of <ruin> now, and <keeper> lends them freely.'}
  - name: Sweat house
    tone: plain
    climates: [cold]
    where: [pinewood, woods, wooded-hills]
    never: [islet]
    seen: A turf-roofed steam hut stands by a hole in a frozen pond. Seven sets of clothes hang outside, stiff with weeks of frost.
    twists:
      - tone: wry
        cast: {keeper: person}
        truth: Two feuding families are making peace within, and custom lets nobody leave before terms are agreed. <keeper> pays <coins 30> for a neutral stoker, who must <save con> each of three hours or faint. Lasting out earns both families' friendship.
        secret: The bootless clothes are an assassin's. He is under the bench with a knife, and nearly dead of heat.
        outcomes:
          - {when: The stoker lasts until terms are agreed, now: 'The hooks are empty. Both families, much reduced, bathe together weekly and put the party up by turns. <keeper> is the only one who remembers the terms.'}
          - {when: The assassin is dragged out, now: 'The families have made peace in order to find out which of them hired him. He works for <keeper> as stoker, and would do a small job for the party, somewhere cool.'}
      - tone: wondrous
        cast: {keeper: person}
        truth: <keeper> and five others are inside with the old man of the steam, a spirit as old as the rock. An hour in his company is a month outside, and they think that they have just sat down. Anyone may go in, but the door lets nobody out until he is thanked and given the last ladle. Whoever sits one hour with him comes out cured of any sickness.
        says: Six went into the sweat house <here.way> last month and never came out. Smothered, poor souls.
        fact: They are alive, and think that it has been an hour.
        outcomes:
          - {when: The old man is thanked, now: 'The clothes are gone, and six people have gone home to families who were mourning them. <keeper> tends the stove, and lets in the sick who can spare a month.', news: The six who were smothered in the sweat house have come home alive.}
          - {when: The door is broken in, now: 'The hut is cold, and six bathers have come out shivering. Steam rises from a crack far out in the forest, where the snow has melted in the shape of someone sitting.'}
  - name: Fur scales
    tone: wry
    climates: [cold]
    where: [pinewood, tundra]
    never: [islet]
    seen: A log trading post has a single hatch. Beside it stands a spear, and pelts are piled against the shaft to measure the price.
    twists:
      - cast: {keeper: person, town: settlement}
        truth: A spear costs its own height in pelts, and each year the trader, <keeper>, orders longer spears. This one is fourteen feet. The trappers offer a sable cloak worth <coins 120> to anyone who brings honest ironware from <town>.
        says: They sell the longest spears in the world <here.way>, and nobody wants them.
        fact: True. <keeper> prices them by their height in furs.
        outcomes:
          - {when: Honest ironware is brought, now: 'The trappers have a smith''s stall of their own, and feast the party. <keeper> is left with sixty spears too long to get out of the building.'}
          - {when: The trader is held to a fair measure, now: 'The spear has been sawn to five feet before witnesses, and the trappers are content. <keeper> has started standing it on a box.'}
      - cast: {keeper: person, beast: creature glutton}
        truth: The trader, <keeper>, has lived on the roof for a week. The storeroom belongs to <beast>, which has eaten the bacon and is starting on <coins 400> of ermine. A quarter of what is saved goes to whoever evicts it.
        secret: The stovepipe is stuffed with rags. Unblocked, and fed damp moss, it would smoke anything out.
        outcomes:
          - {when: The glutton is evicted, now: '<keeper> is back at the hatch, selling ermine that smells unforgettable, at cost to the party. The glutton has taken the roof.'}
          - {when: The storeroom is given up, now: 'The glutton has the post, and <keeper> trades from a tent. Trappers leave pelts at the hatch out of habit, and say that the manners have improved.'}
  - name: Winter dead
    tone: grim
    climates: [cold]
    where: [tundra, pinewood, farmland, heath]
    never: [islet]
    cast: {keeper: person}
    seen: Twelve coffins lie on a rack out of reach of foxes. Beside them <keeper> tends a long, low fire on the frozen ground.
    twists:
      - cast: {town: settlement}
        truth: One night's fire thaws four inches of grave. Any of the dead still unburied will walk home <due>. <keeper.first> has dug two graves of twelve, and is out of wood. It needs picks and a load of charcoal from <town>, or else the dead must be burned, which their families would never forgive.
        says: Bar your door when the ground's hard. Something robs the rack <here.way>, and leaves the bodies on their own doorsteps.
        fact: Nothing robs it. Those left unburied walk home.
        deadline: {days: 16, now: 'Ten coffins lie open on the rack. Their owners stand at their own doors in <town>, and wait to be let in. <keeper> hauls them back each dawn, and each night they return.', news: The unburied dead have come home to <town>.}
        outcomes:
          - {when: The graves are dug, now: 'The rack is empty, and twelve mounds lie in a row. <keeper> sleeps at last, and has sworn to fetch home and bury any of the party who dies in this country.'}
          - {when: The dead are burned, now: The rack is ash. Twelve families in <town> have shut their doors to <keeper> and the party. On still nights a little soot gathers on each of their steps.}
      - cast: {other: person, local: resident}
        truth: The fourth coffin has no frost on it. <other> was put in it with a fever, by a family that could not feed <other.him>, and woke. <keeper.first> has been sharing one ration ever since. <local> of <local.home> nailed down the lid, and heard the knocking. <other.first> begs to be taken away before the family finds out.
        outcomes:
          - {when: The survivor is taken somewhere safe, now: 'Every coffin has frost on it. <keeper> eats a whole ration again. <other> works for bread under a new name, and will do whatever the party asks.'}
          - {when: The family is confronted, now: '<other> is home, in the best chair, and nobody in the house sleeps. <local> comes here daily to dig graves unpaid, and flinches at any knock.'}
      - cast: {foes: group hearth-beggar}
        truth: Each dusk <foes> climb down and sit at the fire, which then thaws nothing. They are the dead of <keeper.first>'s own household, and <keeper.he> cannot drive them off. <keeper.he> has given them <keeper.his> blanket and coat, and will be dead <due> unless they are led away for three nights.
        deadline: {days: 5, now: 'The fire is out. <keeper> sits at it among the household, in shirtsleeves, and at dusk they all get up and go looking for another.', effects: {kill: <keeper>}}
        outcomes:
          - {when: The household is led away and buried, now: 'Twelve graves are closed. <keeper> has the coat back, and keeps a small fire burning on the mounds, where any traveller may sleep unharmed.'}
  - name: Crevasse toll
    tone: grim
    climates: [cold]
    where: [glacier]
    never: [islet]
    cast: {keeper: person}
    seen: A bridge of lashed whale ribs spans a blue crack in the ice. <keeper> is lengthening it, and has clearly done so many times.
    twists:
      - cast: {town: settlement}
        truth: The crack widens a foot a month. <keeper.first>'s spouse fell in nine years ago and can be seen sixty feet down, unchanged. The body is carried a little further under the wall each year, and will be out of sight <due>. <keeper.first> wants it buried at <town>, and has a rope, but cannot both hold it and go down. Cutting takes three hours, and each hour the walls shift on a 1 in 6, for <damage 2d6>.
        says: The bridge keeper <here.way> says good night to a hole in the ice.
        fact: True. <keeper>'s spouse is frozen in it.
        deadline: {days: 40, now: 'There is nothing in the crack but blue. The bridge has not been lengthened, and hangs by one lashing. A rope goes down from it, and <keeper> is not on the end.', effects: {kill: <keeper>}}
        outcomes:
          - {when: The body is brought up, now: '<keeper> has gone to <town>, to live beside a grave. The bridge is left to the party, with its tolls, and needs a new rib every month.'}
          - {when: 'The keeper is lowered, and stays', now: 'Two figures can be seen sixty feet down, one old and one young. The rope has been untied from below. Nobody mends the bridge.', effects: {kill: <keeper>}}
      - cast: {town: settlement}
        truth: Crossing costs <price 2>. <keeper.first> has loosened one rib for the rich, who must <save dex> or drop twenty feet into a net. <keeper.he> hauls them up for all that they carry, and leaves any who threaten to tell to freeze. A carrier at <town.inn> in <town> lost his fingers in that net, and is too frightened to say how.
        secret: One lashing is free of ice. Untied, it lowers a ladder to a niche holding <coins 180>.
        outcomes:
          - {when: The keeper is exposed, now: 'The fingerless carrier keeps the bridge, and the party crosses free. <keeper> was put in the net, and has frozen there.', effects: {kill: <keeper>}, news: 'The bridge over the ice has a new keeper, and is safe.'}
          - {when: 'The niche is robbed, and the keeper left', now: 'The toll is <price 5>. <keeper> has a hoard to rebuild, has loosened three more ribs, and no longer troubles with the net.'}
  - name: Glacier wedding
    tone: wondrous
    climates: [cold]
    where: [glacier, mountains]
    never: [islet]
    seen: Twelve porters rest in silence beside two great baskets packed with chaff. One holds grey ice, the other blue. Both wear garlands.
    twists:
      - cast: {keeper: person}
        truth: The two blocks are bride and groom. Laid together in a shaded cave, they will breed a glacier and water a dry valley. The bearers may not speak on the way. Half have frostbite, and <keeper> holds out the carrying pole to strangers. Whoever bears it three days in silence is kin to the ice, and no crevasse will ever open under them.
        says: There's a silent funeral crossing the snow <here.way>. Don't look in the baskets.
        fact: It is a wedding. In twelve years the two ices will bear a glacier.
        outcomes:
          - {when: The ices are carried to their cave, now: 'The baskets lie empty by a walled-up cave. A thread of water runs from under it, and something within creaks like a cradle. <keeper> speaks at last, to call the party kin.'}
          - {when: A bearer speaks, now: 'The two ices lie apart in the snow, and will not be lifted. <keeper> must find another pair, higher up, and asks the party by signs to make amends.'}
      - cast: {keeper: person}
        truth: The ice is being carried off to seed a new glacier. The blue block was stolen, and its parent glacier is following at thirty yards a night. <keeper>, who leads the porters, means to draw it over a rival's pasture. The porters do not know, and lie awake listening to the mountain grind.
        secret: The grey ice sweats when near the blue. Parted by a mile, both melt, and the pursuit stops.
        outcomes:
          - {when: The blue ice is given back, now: 'The glacier has drawn back, leaving a polished road up the mountain. Its crevasses close when the party walks there. <keeper> has one basket, and no porters.'}
          - {when: The two ices are parted, now: 'Two wet baskets lie a mile apart. The glacier has halted where it was, and calls at night, in a voice that brings down snow. The porters have gone home.'}
  - name: Snow blind
    tone: grim
    climates: [cold]
    where: [glacier, tundra]
    never: [islet]
    seen: Five travellers sit roped together with bandaged eyes. The rope has a sixth loop, still knotted, and empty.
    twists:
      - cast: {keeper: person, town: settlement}
        truth: The five are snow blind. For three days a ghost with cold hands has led them towards a hundred-foot drop, now a mile off. It slipped the loop when the party came in sight. <keeper> trusts it, and will not believe strangers who say that <town> lies the other way. Each night it rejoins the rope, and it will lead them over <due>.
        secret: The sixth set of tracks is barefoot. It is a guide whom travellers once left to freeze, and a gift of boots ends its walking.
        says: If the snow blinds you <here.way>, and somebody takes your arm, count the voices.
        fact: True. A dead guide is leading <keeper>'s people to a cliff.
        deadline: {days: 2, now: 'Five lie roped at the foot of a cliff. Six sets of bare footprints now cross the snow above, looking for travellers to help.', effects: {kill: <keeper>}}
        outcomes:
          - {when: The five are led to safety, now: '<keeper> sees again, in <town>, and has been shown the cliff. The barefoot tracks still circle here, and now fall in behind the party.'}
          - {when: The dead guide is given boots, now: 'A line of boot prints goes to the cliff''s edge, and ends. The safe way to <town> has been marked with small cairns, which unseen hands mend after every storm.'}
      - cast: {keeper: person, ruin: dungeon}
        truth: Their guide blinded them with lye, and left for <ruin> with the sledge and all the food. He can be overtaken in a day, but the five will not last a night without fire. <keeper> begs the party to go after him. The other four beg them to stay. Once their eyes are washed, sight takes 1d4 days to return.
        secret: One bandage has a pinhole. Its wearer can see, was promised a half share, and has only now understood.
        promises: {ruin.door: "A guide is camped by the entrance, with a stolen sledge and food for six."}
        outcomes:
          - {when: The party stays with the five, now: 'All five live, and see. <keeper> has lost everything, and is hiring anyone who will go to <ruin> after the guide. One of the others keeps very quiet.'}
          - {when: The party goes after the guide, now: 'Five figures sit roped in a drift, with bandaged eyes. One has pulled the bandage off, and scratched a confession on a snowshoe.', effects: {kill: <keeper>}}
  - name: Boat mourners
    tone: grim
    climates: [cold]
    where: [tundra, heath, marsh, grassland]
    needs: [coast]
    cast: {keeper: person she}
    seen: Nine knitted jerseys stand on crossed oars along the shore, each in a different pattern. <keeper> is knitting a tenth, and watching the ice.
    twists:
      - cast: {town: settlement}
        truth: Her hands knit the pattern of whoever will drown next, and the drowning comes when she casts off. She cannot put the needles down for more than a night. The tenth jersey is her son's, and he fishes out of <town>. She wants him kept ashore by any means, a broken leg included.
        secret: One jersey has no cuff. She dropped a stitch in it, and that man came home, less a hand.
        says: Before you go to sea, walk by the shore <here.way> and see whose pattern she's on.
        fact: True. <keeper> knits for those about to drown.
        outcomes:
          - {when: The son is kept ashore, now: 'The tenth jersey is on her son, who limps and will not speak to her. His boat went down with another in his place. <keeper> warns the party of each new pattern.'}
          - {when: The jersey is spoiled, now: 'The tenth oar wears a jersey with one sleeve. Her son came home alive, with one arm. <keeper> drops a stitch in every one now, and <town> is filling with maimed men.'}
      - cast: {foes: group floe-skater}
        truth: The jerseys are all that is left of the men here, and are set out to look like a guard. When the new ice bears, <due>, <foes> will come close enough to tell. Six children are hidden under a boat. She has a gutting knife, and has decided what to do with it if the raiders reach the boat. Sand on the ice throws the raiders flat.
        deadline: {days: 5, now: 'The jerseys have been cut down, and skate marks score the bay. <keeper> lies across the upturned boat. It is empty, and small footprints lead inland.', effects: {kill: <keeper>}}
        outcomes:
          - {when: The raiders are beaten off, now: 'The bay is brown with sand, and broken skates hang from the oars. <keeper> has put away the knife. She is knitting a jersey for each of the party.'}
          - {when: The children are taken inland, now: 'The jerseys still stand guard, and <keeper> moves them about each night. The raiders winter on the floes offshore, and she counts their fires for anyone who means to go out.'}
  - name: Wind seller
    tone: wondrous
    climates: [cold]
    where: [tundra, heath, hills, mountains]
    needs: [coast]
    cast: {keeper: person}
    seen: Knotted cords hang from a whale's jaw, all straining in different directions. <keeper> sits beneath, in the one spot where the air is still.
    twists:
      - cast: {local: resident}
        truth: A cord costs <price 30>. Its first knot looses a breeze, its second a gale, its third a blizzard lasting a day. <keeper.first> has sold <local> of <local.home> one tied in the wrong order, and gives a free cord for getting it back.
        secret: One cord hangs limp. It holds a dead calm, which will stop any storm for an hour.
        says: You can buy a wind <here.way>. Never undo the third knot.
        fact: Half true. <keeper> sells them, and on one cord the first knot is the third.
        tone: wry
        outcomes:
          - {when: The cord is brought back, now: 'The cords strain from the jaw, each with a bead on its first knot. <keeper> has told the winds who the party are, and they mostly blow from behind.'}
          - {when: The party keeps the cord, now: '<keeper> sells nothing to the party. A small cold wind has been let off its string to follow them, and carries their scent to whatever is ahead.'}
      - cast: {town: settlement}
        truth: <keeper.first> caught the thaw wind two years ago, and has tied it up, because a midwife in <town> foretold that <keeper.he> would die in spring. The midwife was right. The snow here is two years deep, and is spreading towards the farms. Geese circle overhead, unable to go on.
        secret: One cord drips. Cutting it brings spring to this hex in an hour, with floods.
        outcomes:
          - {when: The thaw wind is loosed, now: 'The geese have gone over, and the shore is loud with water. <keeper> lies under the jaw, among buttercups. The other cords are there for whoever dares to guess.', effects: {kill: <keeper>}, news: 'Spring has come to the coast at last, all in an hour.'}
          - {when: The seller is taken where there is no spring, now: '<keeper> lives high on the lasting ice, and sends the party a cord each year. The whale''s jaw stands in green grass, with geese nesting under it.'}
  - name: Bear's guest
    tone: plain
    climates: [cold]
    where: [pinewood, woods, wooded-hills]
    never: [islet]
    seen: A bear's skin is propped at the head of a long table outdoors, with a full bowl before it. Twenty hunters stand, with their eyes lowered.
    twists:
      - tone: wry
        cast: {keeper: person, mark: landmark}
        truth: They speared it, and are assuring it that it fell out of a tree. Its kin will know better unless someone else takes the blame. <keeper> offers <coins 50> and the hams to any stranger who will confess. Bears attack that person first for a year, unless the skull is carried to <mark> and hung facing sunrise.
        secret: One hunter eats nothing. It was his spear, and he has the orphaned cub hidden in a shed.
        says: The hunters <here.way> pay strangers good money just to say sorry.
        fact: Half true. The stranger also inherits the bears' grudge.
        outcomes:
          - {when: A stranger confesses, now: 'The hunters are on excellent terms with the bears, and have given them a full description. <keeper> is good for a ham whenever the party passes, quickly.'}
          - {when: The skull is hung facing sunrise, now: 'The bears have accepted that it fell out of a tree, and have given up climbing. Honey is plentiful. <keeper> keeps the party a pot, and the head of the table.'}
      - tone: grim
        cast: {keeper: person}
        truth: The hunters feast each bear that they kill, and this one's skin has begun to speak. It has eaten the winter's stores, and now asks for the youngest girl. <keeper> has put it off twice, and the others have stopped meeting <keeper.his> eye. Refused or harmed, it will keep all game away for ten miles.
        secret: Its head droops whenever snow is mentioned. A dark room and a cradle song put it under until spring.
        outcomes:
          - {when: The skin is sung to sleep, now: 'The table is bare, and a shed has been caulked against the light. The hunters go about in whispers. <keeper> asks the party to be here when it wakes.'}
          - {when: The skin is burned, now: 'No track marks the snow for ten miles. The hunters are eating their bowstrings. <keeper> has the girl safe, and would follow the party anywhere that has meat.'}
  - name: Cabin fever
    tone: plain
    climates: [cold]
    where: [pinewood, tundra, mountains]
    seen: A chalk line runs through a trappers' cabin, over the roof and out across the yard. No footprint crosses it.
    twists:
      - tone: wry
        cast: {keeper: person, other: person, town: settlement}
        truth: <keeper> and <other> have not spoken in three winters, over a way of chewing. One owns the stove and the other the axe. Each offers <coins 25> for an escort to <town>, provided the other is seen to leave first.
        says: Two partners <here.way> have sawn their dog's kennel in half.
        fact: True. The dog uses both halves.
        outcomes:
          - {when: Both are got to town, now: 'The cabin stands empty, and either half is free to travellers. <keeper> and <other> left backwards, at the same instant, and have taken rooms in <town>, across a landing.'}
          - {when: The partners are reconciled, now: 'The chalk is scrubbed off, the stove is lit, and <keeper> and <other> eat in separate rooms. They share their furs with the party. The dog is unsettled.'}
      - tone: grim
        cast: {keeper: person, local: resident}
        truth: <keeper> keeps strictly to one side and complains of the other's silence. The partner died in the autumn, and is sitting frozen at the table. <keeper.first> asks visitors to make the partner speak. A letter in the dead hand leaves <coins 140> in furs to <local> of <local.home>.
        secret: The stew on the dead side is warm. <keeper.first> knows, and cannot face being alone.
        outcomes:
          - {when: The partner is buried, now: 'The line has been swept away. <keeper> lays two bowls and eats both, and will guide the party for nothing, for as long as they will keep talking.'}
          - {when: 'The furs are taken, and the dead man left', now: '<keeper> accuses the partner of selling the furs, and has moved the line a foot. Lately there has been a second voice, and the stew is eaten.'}
      - tone: grim
        cast: {keeper: person, other: person, town: settlement}
        truth: <other> ate human flesh last winter, and the craving for it returns with each snowfall. <other.he> drew the line, with a priest's chalk, and cannot cross it. Meltwater will have worn it through <due>. <keeper> will not abandon a partner, and dares not leave to fetch more chalk from <town>. <other.first> has asked to be killed with the axe before the line fails.
        deadline: {days: 6, now: 'The line is gone and the door hangs open. The axe is clean; <keeper> never lifted it. Long bare footprints go out at each snowfall, towards <town>.', effects: {kill: <keeper>}}
        outcomes:
          - {when: Fresh chalk is brought, now: 'The line is thick and white, with a gutter over it. <keeper> pushes meals across with a pole. <other> can smell a man-eater miles off, and tells the party where.'}
          - {when: The axe is used, now: 'There is a grave on the far side of the line, and <keeper> chalks round it after each snowfall. <keeper.he> thanks the party, and cannot look at them.', effects: {kill: <other>}}
  - name: Fire carrier
    tone: plain
    climates: [cold]
    where: [tundra, glacier, heath]
    never: [islet]
    seen: A child in a dead man's mittens shelters behind a snow wall, feeding crumbs of fungus to a coal in a horn.
    twists:
      - tone: grim
        cast: {keeper: person, town: settlement, foes: group hearth-beggar}
        truth: The coal has burned for nine generations, and <keeper>, aged ten, is the last of the household. The child will not eat or sleep until it is on a kinsman's hearth in <town>. Every night <foes>, with the faces of the child's dead family, come and ask to hold it. Their touch would put it out.
        says: There's a spark that wanders about <here.way>, at the height of a child's chest.
        fact: True. <keeper> is carrying the family's fire.
        outcomes:
          - {when: The coal reaches a kinsman's hearth, now: 'The snow wall has fallen. The fire burns in <town>, where <keeper> slept for three days. A coal from it is the party''s for the asking, and no wind puts it out.'}
          - {when: 'The child is saved, but the coal dies', now: '<keeper> lives in <town>, and will not sit near any fire. The household stand round the dead horn here each night, and ask travellers where the child has gone.'}
      - tone: wondrous
        cast: {keeper: person, talkers: lair talks}
        truth: <keeper>, aged nine, stole the coal from <talkers>. It is a crumb of the first fire, from which all others were lit, and burns even under water. Every flame within a mile leans towards it. Its owners want it back. The child will swap it for a warm bed and an apprenticeship, and for nothing less.
        outcomes:
          - {when: The child is found a bed and a trade, now: '<keeper> is prenticed to a smith, whose forge has not needed lighting since. Flames still lean towards the coal, and <talkers> have noticed.'}
          - {when: The coal is returned, now: 'Flames stand upright again. The coal is back with <talkers>, who owe the party a hearing. <keeper> has kept one spark in a hollow tooth, and tells nobody.'}
  - name: Ice cutters
    tone: plain
    climates: [cold]
    where: [glacier]
    never: [islet]
    seen: Saws hang idle in a quarry of clear ice. Straw-wrapped blocks wait on sledges. One block stands apart, under a blanket.
    twists:
      - tone: wondrous
        cast: {keeper: person, ruin: dungeon, age: age, treasure: valuable}
        truth: The covered block holds a runner of <age>, in mid-stride, with a sealed satchel and snowflakes still hanging round her. <keeper> has chalked the ice, and she has moved a finger's breadth since autumn. Thawed, she runs on to <ruin> without a glance, and its door opens for her. The satchel holds <treasure>.
        says: The ice cutters <here.way> have dug out a corpse, and downed tools.
        fact: She is not dead, and is still running an errand for <age>.
        outcomes:
          - {when: The runner is thawed, now: 'The block is a puddle, and light footprints lead to <ruin>, whose door stands open. <keeper> says that a horn was blown there, and that another answered from under the ice.'}
          - {when: 'The satchel is cut out, and the runner left', now: 'She stands in her block with one hand empty. By the chalk marks of <keeper>, she has begun to turn her head, towards the way that the party went.'}
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: The covered block is made of snow that fell in a plague year, and whoever drinks its melt must <save con> or have a week's fever. Six more like it have gone to <town.inn> in <town>. Two cutters are dead under the straw. <keeper>, the foreman, has forbidden the rest to leave or send word.
        secret: A grey band runs through the bad ice. The foreman saw it, and sold the blocks anyway.
        outcomes:
          - {when: The six blocks are stopped, now: 'The bad ice has been tipped down a crevasse, and the band marked with red stakes. The cutters work for themselves, and send the party ice. <keeper> has fled.'}
          - {when: The sale is hushed up, now: 'The saws are going again, well above the grey band. <keeper> knows that the party knew. In <town> they blame the fever on a pedlar, and have burnt his cart.'}
  - name: Exiles' mile
    tone: plain
    climates: [cold]
    where: [tundra, pinewood]
    never: [islet]
    seen: A row of huts has no fence and no guard. Old people in the rags of court dress are splitting logs. Behind them is a longer row of graves.
    twists:
      - tone: wry
        cast: {keeper: person, town: settlement, treasure: valuable}
        truth: They were banished by a ruler now thirty years dead. <keeper>, once Keeper of the Swans, gives <treasure> for carrying a petition to <town.ruler> in <town>, who has never heard of them. Any answer with a seal will do.
        secret: One woodpile is never burned. It hides a coronet worth <coins 200>, brought along in case.
        says: There's a fishwife <here.way> who thinks she's a duchess. They're all like that, it's the cold.
        fact: She is one. A whole banished court lives there.
        outcomes:
          - {when: A sealed answer is brought, now: 'The exiles have read their pardon, and are far too busy to leave. <keeper> has had the party ennobled. The titles are good for firewood and soup along the whole row.'}
          - {when: The exiles are brought to town, now: 'The huts are empty, with the wood left stacked. In <town>, some very fit old people attend <town.ruler> daily, unasked, and tell the party everything. <keeper> has been given a duck.'}
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: They are a banished court, whose pardon came six years ago. <keeper>, once their footman and now their headman, hid it in a hat to keep <keeper.his> place. Nine have died since, one of them <keeper.his> own child. The others ask every traveller whether there is word from <town>.
        secret: The hat crackles, and never comes off. The pardon also restores an estate worth <coins 400> to whoever brings the exiles home.
        outcomes:
          - {when: The pardon is read out, now: 'The huts are empty. The exiles have gone home by way of <town>, and remember the party. <keeper> was left behind, bareheaded, and tends the graves.', news: 'A banished court has come back from the north, six years late.'}
          - {when: The secret is kept, now: 'The row of graves is longer. <keeper> gives the party the best hut and the others'' rations, and watches them in fear.'}
  - name: Egg ropes
    tone: plain
    climates: [cold]
    where: [mountains, hills, tundra, heath]
    needs: [coast]
    seen: Ropes hang from stakes down a sea cliff white with birds. One is taut, and a covered bowl is being lowered beside it.
    twists:
      - tone: wry
        cast: {keeper: person}
        truth: <keeper> has been on a ledge since a rockfall, too frightened to be hauled, and the family's year of eggs is going ungathered. Talking <keeper.him> up takes a climb and <check cha>. They offer <coins 35> and a hundred feet of hide rope.
        says: They feed a sea monster off the cliff <here.way>. Soup, mostly.
        fact: It is <keeper>, who is stuck on a ledge and has lost all nerve.
        outcomes:
          - {when: The climber is talked up, now: 'The ropes are busy again, and the party has eggs for life. <keeper> has taken up cellar work, and faints on stools.'}
          - {when: The ledge is made comfortable, now: '<keeper> has a bed, a stove and a roof down there, and gathers eggs lying flat. <keeper.he> sees every sail on this coast, and sends up notes.'}
      - cast: {keeper: person, local: person, home: settlement}
        truth: <keeper> is down the rope in a cave of wreck goods, and sends up one piece a day in the empty bowl. <local> of <home> owned the ship, and will know the goods on sight. The family offer a third of <coins 270> to anyone who will sell the goods elsewhere without questions.
        outcomes:
          - {when: The goods are sold quietly, now: 'The cave is bare, and the family has new ropes and a new boat. <keeper> will hide things there for the party. <local> has seen one of the candlesticks.'}
          - {when: The owner is told, now: '<local> has had the cargo hauled up, and offers the party passage from <home>. The family got nothing for the salvage, and will not lend them a rope.'}
      - tone: grim
        cast: {keeper: person, foes: group harpy}
        truth: The bowl holds the family's last meat. The best ledges are held by <foes>, who have taken <keeper> hostage, and now demand a goat a week. The goats are gone. Yesterday the bowl came up with a finger in it. Anyone on a rope fights with <term disadvantage>.
        outcomes:
          - {when: The harpies are driven off, now: 'The family has the best ledges back. <keeper> works the rope with the fingers that remain, and will lower the party to any cave on this coast.'}
          - {when: The hostage is rescued, now: '<keeper> is home, and the family has pulled up its ropes. The harpies hold the whole cliff, and come over the edge at dusk. There are no eggs, and no goats.'}
  - name: Bark bread
    tone: plain
    climates: [cold]
    where: [pinewood, woods, farmland]
    never: [islet]
    seen: Every pine round a farm has been stripped to head height. A thin family is grinding the bark. Their barn has three locks.
    twists:
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: The barn holds the seed rye of six farms, and <keeper> has sworn to keep it until sowing, though the youngest child is starving, and has <due.left> to live. Four sacks of meal from <town> would save both child and seed. The six farms would shelter the party ever after.
        says: They're eating trees <here.way>, with a barn full of rye. Hoarders, in a year like this.
        fact: Half true. The rye is seed, held in trust for six farms.
        deadline: {days: 9, now: 'The three locks are unbroken, and there is a short grave under the stripped pines. The six farms have their seed. <keeper> will not take their thanks, or their hands.'}
        outcomes:
          - {when: Meal is brought, now: 'The youngest is on her feet, and the seed is whole. <keeper> has cut a mark on the party''s staff that opens any door on the six farms.'}
          - {when: The barn is broken open, now: 'The family has bread. Six farms have nothing to sow, and have burnt the barn. <keeper> lives in the woods, forsworn, and the child is alive.'}
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: The barn holds the Frost, whom <keeper> caught walking in the barley, thin and blue and as tall as the rafters. Nothing has frozen since, so the winter road is a bog and no food can come from <town>. Freed by force, he kills every crop in the hex. Whoever brings him to terms will never be frostbitten.
        secret: Ferns of ice on the door spell out terms. He would settle for the first sheaf each year.
        outcomes:
          - {when: The Frost is brought to terms, now: 'The barn stands open, and the winter road rings like iron. Sledges come from <town>. Each year <keeper> leaves a sheaf on the wall, and by morning it is made of ice.'}
          - {when: The Frost is freed by force, now: 'Every field is black, and the pines have split. The road is hard, and <keeper> is leaving by it. Something tall walks in the dead barley, and the rime never leaves its tracks.', news: A frost has killed every crop beyond <town> in one night.}
