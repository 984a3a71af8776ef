landmarks:
  - name: the Peat Library
    tone: plain
    where: [heath]
    climates: [temperate, cold]
    needs: [settled]
    never: [islet]
    cast: {thing: valuable}
    text: Cut turves are stacked in aisles ten feet high, each row marked with a family's sign. The end stack is for travellers caught by the dark.
    do: Burn what is needed and cut as much again. The cutter's spade strikes, on 1 in 6, a bog-black box with <thing> in it.
  - name: the White Heather Stag
    tone: wondrous
    where: [heath]
    climates: [temperate, cold]
    never: [islet]
    text: White heather grows among the purple in the shape of a running stag, a furlong from nose to tail. Each summer it flowers one stride further on.
  - name: the Iron Cage
    tone: grim
    where: [heath]
    climates: [temperate, cold]
    text: A gibbet cage hangs from a thirty-foot post, with a drift of small bones beneath. Its bars have been gnawed bright from the inside.
    do: A werewolf was starved to death in it. The bars are silvered, and 1d4 of them can be worked loose to serve as spear points.
  - name: the Adder Steps
    tone: plain
    where: [heath]
    climates: [temperate]
    text: Seven black slabs climb a sunny bank, draped with papery cast skins. A stick is left at each end for thumping the ground.
    do: Adders lie between the slabs. Whoever climbs without thumping is bitten on 2 in 6, and must <save con> or be lame for a day.
  - name: the Gorse Furnace
    tone: wondrous
    where: [heath]
    climates: [temperate]
    text: A hill of gorse flowers so fiercely, all year round, that it looks alight. Hands held towards it are really warmed.
    do: A flowering branch keeps one sleeper warm without smoke or light, for 1d6 nights.
  - name: the Broom Squire's Hat
    tone: wry
    where: [heath]
    climates: [temperate]
    text: A conical hut thirty feet high is thatched to the ground with worn-out brooms. Its door is never barred and its floor is spotless.
    do: Sweep the floor before leaving, and a broom follows the party for a day, wiping out their tracks.
  - name: the Pancake Tor
    tone: plain
    where: [heath, hills]
    climates: [temperate, cold]
    text: Nine flat rocks are piled forty feet high, the largest on top. A rain pool on the summit is deep enough to bathe in.
    do: The overhang takes <thief climb>, or a rope from above. A camp on top has water, and cannot be seen from below.
  - name: the Black Mirror
    tone: wondrous
    where: [heath]
    climates: [temperate, cold]
    cast: {deep: dungeon}
    text: A peat pool lies so dark and still that it shows the stars at noon. The water tastes of smoke and is quite wholesome.
    do: An hour's study of the stars in it gives lost travellers their bearings. One red star, seen only in the pool, hangs over <deep>.
  - name: the Fog Posts
    tone: grim
    where: [heath]
    climates: [temperate, cold]
    never: [islet]
    text: A line of granite posts crosses the moor, each notched so that it can be followed by touch in fog. The earth is fresh round three of them.
    do: A robber has moved those three to lead into a mire. His hide is beside it, with a long hook and a heap of travellers' boots. Putting the posts back takes half a day.
  - name: the Hut Rings
    tone: plain
    where: [heath]
    climates: [temperate, cold]
    cast: {old: age}
    text: Thirty knee-high circles remain of a village of <old>. Every doorway faces away from the wind, and a cloak over the wall makes a tent.
  - name: the Old Wife's Pipe
    tone: plain
    where: [heath]
    climates: [temperate, cold]
    text: A seam of peat has smouldered for ninety years, sending up one thread of blue smoke. The ground near it is dry and warm to sleep on.
  - name: the Sand Eye
    tone: plain
    where: [heath]
    climates: [temperate]
    cast: {den: lair}
    text: A bowl of white sand half a mile wide stares out of the dark heather. It holds the tracks of everything that has crossed since the last rain.
    do: The tracks are those of <den>. A tracker can read their number, and whether they are now at home.
  - name: the Crawling Pine
    tone: plain
    where: [heath]
    climates: [temperate, cold]
    text: The wind has pressed one pine so flat that it covers half an acre and is nowhere waist high. There are dry tunnels underneath.
  - name: the Lost Child's Lamp
    tone: grim
    where: [heath]
    climates: [temperate, cold]
    text: Every night a lamp burns on a granite post, though the mother who first lit it is eighty years dead. It needs no oil, shows for three miles, and goes out if moved.
    do: The ghost of her lost child calls from the dark at midnight. The first person to go out and lead it by the hand to the lamp lays it to rest, and is never lost on a moor again.
  - name: the Cobweb Mile
    tone: wondrous
    where: [heath]
    climates: [temperate]
    text: Spiders have sheeted the furze from end to end of a shallow valley, and at dawn the whole mile lifts and shines like a sea.
  - name: the Holed Stone
    tone: grim
    where: [heath]
    climates: [temperate, cold]
    text: The sick crawl through this granite ring to leave their fevers behind. On the side where they go in, the grass is dead.
    do: Crawling through cures a common fever, once for each person. The fevers linger on the dead grass, and anyone healthy who treads there must <save con> or catch one.
  - name: the Land Lighthouse
    tone: plain
    where: [heath]
    climates: [temperate, cold]
    never: [coast, islet]
    text: A ninety-foot tower with a lantern stands in the middle of the waste, built by a merchant who was once lost here for three days.
    do: The lamp is dry. Lit with a flask of oil, it shows for ten miles, and by dawn brings in either a lost traveller or a wandering monster, at even odds.
  - name: the Bilberry Chair
    tone: wry
    where: [heath]
    climates: [temperate, cold]
    never: [islet]
    text: A seat-shaped rock is stained purple by generations of pickers. The bushes round it fruit so thickly that the birds have purple feet.
  - name: the Coffin Rest
    tone: plain
    where: [heath]
    climates: [temperate, cold]
    never: [islet]
    cast: {town: settlement}
    text: A long flat stone lies beside a corpse path, with six smaller ones for the bearers. A niche holds a stone cup, and a spring fills it.
    do: On 2 in 6 a funeral is resting here, with five bearers where it needs six. Whoever helps to carry the coffin to <town> is treated there as kin.
  - name: the Tin Scar
    tone: plain
    where: [heath, hills]
    climates: [temperate, cold]
    cast: {old: age}
    text: Miners of <old> trenched the moor for a mile and ten yards deep. The bottom is out of the wind, and full of rowans.
  - name: the Nightjar Oak
    tone: wondrous
    where: [heath]
    climates: [temperate]
    text: A single dead oak stands silver among the heather. Hundreds of nightjars sleep along it, as grey as the wood. At dusk they purr and rise together, and half the tree is gone.
  - name: the Pony Pound
    tone: wry
    where: [heath]
    climates: [temperate, cold]
    never: [islet]
    text: Wild ponies have taken over a roofless chapel, and look out of its windows. They will make room for anyone with an apple.
    do: One pony can be led off for an apple a day. It will enter any temple, and will not be got out again.
  - name: the Ruddle Pit
    tone: plain
    where: [heath]
    climates: [temperate]
    never: [islet]
    text: A pit of red ochre has dyed the paths, the sheep and the rabbits for a mile round. Travellers carry the colour for a week.
    do: A bag of the ochre, burst over someone, marks them for a week, though they be invisible or change their shape.
  - name: the Witch's Stitches
    tone: grim
    where: [heath]
    climates: [temperate, cold]
    text: A crack across the moor has been sewn shut with iron staples a yard long. One has rusted through, and there it gapes a foot wide and twenty deep.
    do: A witch shut a troll down there, and it can be heard picking at the next staple. It needs another year. A smith and <price 30> in iron would close the crack for a generation.
  - name: the Cotton Snow
    tone: grim
    where: [heath, marsh]
    climates: [temperate, cold]
    cast: {thing: valuable}
    text: Bog cotton whitens a hollow so thickly that it looks like a drift at midsummer. Where it is whitest the ground will not bear a dog. A drowned traveller's pack lies out on the whitest part.
    do: The pack holds <thing>. Planks or a hurdle reach it safely; a walker must <save dex> or sink in three rounds.
  - name: the Walking Fire
    tone: wondrous
    where: [heath]
    climates: [temperate]
    text: Low flames creep round the moor in a ring a mile wide, one lap in twelve years, with new heather springing behind. The front is a yard deep and can be jumped.
    do: A brand lit here burns for a week in any rain, and whatever ground it scorches is green next morning.
  - name: the Juniper Crowd
    tone: grim
    where: [heath]
    climates: [temperate, cold]
    never: [islet]
    text: Two hundred junipers, each the height and shape of a cloaked person, stand about on a slope. Those who count them at dusk and again at dawn get a larger number.
    do: They are travellers who slept here. Each sleeper must <save wis> or wake with roots at the heels, and takes <damage 1d6> in being cut free. Left until noon, they are one more juniper.
  - name: the Rowan in the Rock
    tone: plain
    where: [heath, hills]
    climates: [temperate, cold]
    text: A rowan has split a house-sized boulder and stands between the halves. Red threads are tied to every twig within reach.
    do: The threads are charms against the dead, who cannot enter the cleft. It has room for three. A thread taken away is only thread.
  - name: the Bracken Tide
    tone: plain
    where: [heath]
    climates: [temperate]
    never: [islet]
    text: Bracken taller than a rider fills a wide basin. A row of rags on poles marks the one path, and bobbing fronds betray anything off it.
  - name: the Green Gallows
    tone: wondrous
    where: [heath]
    climates: [temperate]
    text: The posts of a gallows took root on the day an innocent man was hanged there. It is in full leaf, and any knot tied beneath it slips undone.
    do: A leaf laid on any knot or fetter looses it, once, if the captive is innocent of the charge.
