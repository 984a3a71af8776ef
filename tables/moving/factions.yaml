moves:
  - id: hold-it-in-pledge
    tone: plain
    cast: {town: settlement}
    deed: <us> buy every debt in <town>, call them all in on one day, and take the place in pledge. The tallies are kept in one chest, and there are no copies.
    sign: <town.name> could not pay what it owed, and <us> hold it until it can.
    effects: {take: <town>}
  - id: come-in-with-the-market
    tone: plain
    cast: {town: settlement}
    deed: <us> enter <town> in twos and threes on market day, and are at every door by noon. They are fewer than they look, and change cloaks between watches.
    sign: <us> seized <town.name> on market day, without a blow. The stalls are still standing in the street.
    effects: {take: <town>}
  - id: stay-after-the-fire
    tone: plain
    cast: {town: settlement}
    deed: <us> put out a fire in <town>, and stay on to keep order. The lad who set it for them has not been paid, and is hiding in a loft.
    sign: <us> saved <town.name> from a fire. They have kept the keys, and nobody is let out after dark.
    effects: {take: <town>}
  - id: forestall-the-rival
    tone: plain
    cast: {town: settlement}
    deed: <leader> hears that <rival> have designs on <town>, and seizes it first. The report was a guess, and the scout who made it is afraid to say so.
    sign: <us> have occupied <town.name>, to keep it from <rival>, they say. A ditch is being dug through the gardens.
    effects: {take: <town>}
  - id: one-from-each-house
    tone: grim
    cast: {town: settlement}
    deed: <us> take one hostage from each house in <town>, and need only six guards to hold it. The hostages are under the floor of the biggest storehouse.
    sign: <town.name> has submitted to <us>. There is an empty place at every table, and the people beg travellers to make no trouble.
    effects: {take: <town>}
  - id: the-sleeping-watch
    tone: wondrous
    cast: {town: settlement, old: age}
    deed: <us> ring a bell of <old> outside <town>, and all within sleep for a day and a night. It has cracked, and will bear one more ringing.
    sign: <town.name> slept from one dawn to the next, down to the birds on the roofs, and woke to find <us> its masters.
    effects: {take: <town>}
  - id: won-at-dice
    tone: wry
    cast: {town: settlement}
    deed: <leader> wins <town> at dice from a man who did not own it. <us> turn up with the note, and with so many friends that the point is not pressed.
    sign: <us> hold <town.name>, having won it at dice. The loser turns out to have been passing through.
    effects: {take: <town>}
  - id: read-out-the-letters
    tone: plain
    cast: {town: settlement}
    deed: <us> steal the letters of the ruler of <town>, and read them aloud in the street. They keep back one, which would have excused the rest.
    sign: <us> have shown <town.name> what its ruler wrote of it in private, and it has turned that ruler out.
    effects: {depose: <town>}
  - id: buy-the-watch
    tone: plain
    cast: {town: settlement}
    deed: The ruler of <town> refuses <us> a favour, so they pay the watch to stay at home for a night. Each watchman has a new coin from the same die.
    sign: The ruler of <town.name> was put out of office in the night. The alarm was rung for an hour, and nobody came.
    effects: {depose: <town>}
  - id: weigh-the-measure
    tone: plain
    cast: {town: settlement}
    deed: <us> prove that the measure by which <town> pays its dues is a tenth too large. Its ruler, who inherited the thing and never knew, takes the blame.
    sign: A false measure is nailed up in <town.name>, where <us> exposed it. The ruler has fallen, and every household is reckoning what it is owed.
    effects: {depose: <town>}
  - id: bones-under-the-step
    tone: grim
    cast: {town: settlement}
    deed: <us> bury a missing pedlar under the threshold of the ruler of <town>, and then lead the search. The clay on the body is not the clay of that place.
    sign: A murdered pedlar has been dug up at the ruler's door in <town.name>. The ruler is cast down, and still denies it.
    effects: {depose: <town>}
  - id: call-the-founder
    tone: wondrous
    cast: {town: settlement}
    deed: <us> sing for three nights at the oldest grave in <town>, until the founder rises and takes back the seal of office. They have promised the founder something in return.
    sign: The founder of <town.name> walked up the street at dawn, in clothes of root and clay, and unmade its ruler before everyone.
    effects: {depose: <town>}
  - id: praise-to-ruin
    tone: wry
    cast: {town: settlement}
    deed: Unable to find a scandal, <us> praise the ruler of <town> warmly and in public, every day for a month. No reputation could survive it.
    sign: <town.name> has dismissed its ruler, who must have done something to be so well thought of by <us>.
    effects: {depose: <town>}
  - id: bar-and-search
    tone: plain
    cast: {town: settlement}
    deed: <us> bar a road out of <town>, to catch a deserter who knows their plans. The deserter is lying up within sight of the barrier, with a bad foot.
    sign: <us> have closed a road at <town.name>. They look hard at every face before they turn it back.
    effects: {close: <town>}
  - id: break-the-road
    tone: plain
    cast: {town: settlement}
    deed: <us> dig a trench across a road out of <town>, so that <rival> cannot bring carts against them. Their own people cross by a plank that is hidden in the spoil.
    sign: <us> have cut a road at <town.name>. Loaded carts stand along it, and the carters are selling what will not keep.
    effects: {close: <town>}
  - id: refuse-the-toll
    tone: plain
    cast: {town: settlement}
    deed: <town> charges <us> a toll, and they sit down across the road until it is given back. By now <leader> wants an apology as well.
    sign: <us> are camped across a road at <town.name>, in a quarrel over a toll, and let nothing by.
    effects: {close: <town>}
  - id: false-pest
    tone: grim
    cast: {town: settlement}
    deed: <us> lay fever dead along a road out of <town>, so that nobody will see what they move on it by night. The bearers have begun to cough.
    sign: A road at <town.name> is shut for fear of fever. The bodies that lie along it are nobody's kin.
    effects: {close: <town>}
  - id: road-turned-back
    tone: wondrous
    cast: {town: settlement}
    deed: <us> lift a waystone outside <town> and set it back upside down, and the road forgets where it went. It will take two months to remember.
    sign: One road out of <town.name> now leads back into it. Those who set out at dawn come in at dusk, with the sun on the wrong side.
    effects: {close: <town>}
  - id: mend-the-road
    tone: wry
    cast: {town: settlement}
    deed: To win the love of <town>, <us> undertake to mend its road. They take all of it up first, and then find that each thought another knew how.
    sign: A road at <town.name> is closed while <us> improve it. It may be viewed in heaps, sorted by size.
    effects: {close: <town>}
  - id: buy-the-grain
    tone: plain
    cast: {town: settlement}
    deed: <us> buy up the stores of <town>, to feed their own people and to have something that everyone needs.
    sign: Bread in <town.name> costs double. <us> have a guard on every loft.
    effects: {dear: <town>}
  - id: hire-every-beast
    tone: plain
    cast: {town: settlement}
    deed: <us> hire every cart and pack animal in <town> for a great haul, and do not bring them back. The drivers are still with them, unpaid and ready to bolt.
    sign: Nothing reaches <town.name> but what is carried on a back, and prices have doubled. <us> have all the carts.
    effects: {dear: <town>}
  - id: pay-in-light-coin
    tone: plain
    cast: {town: settlement}
    deed: <us> buy all that they need in <town> with a chest of coin that proves false. Only <leader> knew.
    sign: So much false coin is about in <town.name> that traders bite every piece and ask double.
    effects: {dear: <town>}
  - id: spoil-the-stores
    tone: grim
    cast: {town: settlement}
    deed: <us> let water into the grain pits of <town>, because the hungry are easy to recruit. They feed whoever takes their oath.
    sign: The stores of <town.name> have rotted, and everything costs double. Parents are walking their eldest over to <us>.
    effects: {dear: <town>}
  - id: the-shown-star
    tone: wondrous
    cast: {town: settlement}
    deed: <us> find a fallen star, still singing, and leave it in <town> for safe keeping. It sings lower when someone near it lies.
    sign: Pilgrims are sleeping in the streets of <town.name> to hear the star that <us> found. Beds and bread cost double.
    effects: {dear: <town>}
  - id: great-muster-dinner
    tone: wry
    cast: {town: settlement}
    deed: <us> hold a dinner in <town> to show how many friends they have. The invitation gave no date for leaving.
    sign: The guests of <us> have eaten <town.name> bare, and prices have doubled. The toasts are thought to be about half done.
    effects: {dear: <town>}
  - id: walk-the-bounds
    tone: plain
    cast: {town: settlement}
    deed: <us> send patrols through the country round <town>, to count its wells, fords and fighting folk. Each patrol carries its part of the map.
    sign: Bands of <us> are on every track near <town.name>, asking how deep the water is and who lives at the next house.
    effects: {roam: <town>}
  - id: lost-satchel
    tone: plain
    cast: {town: settlement}
    deed: A courier of <us> has vanished near <town>, with orders that <rival> must not see. They scour the country. A herder has the satchel, cannot read, and is afraid to come forward.
    sign: <us> are beating the country round <town.name> for a lost courier, and opening travellers' bags.
    effects: {roam: <town>}
  - id: take-on-the-landless
    tone: plain
    cast: {town: settlement}
    deed: <us> take on all the landless of <town>, more than they can house, and send them out in bands to keep themselves. Few would know <leader> by sight.
    sign: New bands of <us> are living off the country round <town.name>. Some were herding there a month ago.
    effects: {roam: <town>}
  - id: take-the-lone
    tone: grim
    cast: {town: settlement}
    deed: <us> need hands, and take them from the tracks round <town>. Each band keeps its catch on one rope until it has ten.
    sign: Nobody walks alone near <town.name> now. <us> are about, and packs have been found by the way with the food still in them.
    effects: {roam: <town>}
  - id: follow-the-white-hare
    tone: wondrous
    cast: {town: settlement}
    deed: <leader> has dreamt that a white hare will lie down where <us> are to triumph. There is such a hare near <town>, and it has not yet tired.
    sign: <us> cross and recross the country round <town.name>, in silence, behind a hare that shines after dark.
    effects: {roam: <town>}
  - id: hardening-march
    tone: wry
    cast: {town: settlement}
    deed: <leader> decides that <us> have grown soft, and sends them to march round <town> until recalled. The order of recall is being used as a bookmark.
    sign: <us> are marching about near <town.name>. They ask everyone whether there is a message for them.
    effects: {roam: <town>}
  - id: no-garrison-at-all
    tone: plain
    cast: {town: settlement}
    deed: <us> need friends, and broker a peace by which nobody, themselves included, may keep a garrison in <town>. <leader> gives a cousin as surety.
    sign: The garrison has marched out of <town.name>, under terms that <us> drew up. The people are burning its bedding.
    effects: {free: <town>}
  - id: the-price-of-leaving
    tone: grim
    cast: {town: settlement}
    deed: <us> foul the wells of <town>, so that it is worth nobody's while to hold. The garrison sickens and goes. The people have nowhere else.
    sign: The garrison has quit <town.name>, where the water has turned bad. The old are dying of it.
    effects: {free: <town>}
  - id: force-a-convoy
    tone: plain
    cast: {town: settlement}
    deed: <us> have goods stuck at <town>, and turn out in strength to cut a track round its closed road. They note who follows their carts through, and will ask a favour of each.
    sign: The roads of <town.name> are open again. <us> went first, with thirty carts behind them.
    effects: {open: <town>}
  - id: road-of-lamps
    tone: wondrous
    cast: {town: settlement, old: age}
    deed: <us> carry a flame from a hearth of <old> along the roads of <town>. Nothing that bars a traveller can stand in its light. The flame is now down to one lamp.
    sign: <us> walked out of <town.name> by night with a green flame, and in the morning every road lay open.
    effects: {open: <town>}
  - id: make-an-example
    tone: grim
    weight: 0.4
    cast: {town: settlement}
    deed: <town> hides someone whom <us> want. They give it until dusk, and then fire it from the windward side. The one they wanted had left the day before.
    sign: <us> have burnt <town.name>. Those who got out are on the roads, asking after those who did not.
    effects: {burn: <town>}
  - id: the-warning-heeded
    tone: wondrous
    weight: 0.4
    cast: {town: settlement, old: age}
    deed: <us> dig under <town> for a work of <old>, and wake it. Everything there that is not held down begins slowly to rise, and the people go.
    sign: <town.name> is abandoned. Its buckets and roof tiles hang in the air above it, over the pit that <us> dug.
    effects: {empty: <town>}
  - id: offer-a-parley
    tone: plain
    cast: {town: settlement}
    deed: <us> meet <rival> at <town> to talk of peace. <leader> means it, but has brought someone who does not, and the talks end with a knife in the table.
    sign: <us> and <rival> met under truce in <town.name>, and left by different roads before the food was served.
  - id: hunt-the-informer
    tone: grim
    cast: {town: settlement}
    deed: <us> find that their plans are known, and drown one of their own at <town> for it. The real informer held the rope, and now needs a way out.
    sign: <us> have drowned one of their own people in a trough at <town.name>, and forbid anyone to bury him.
  - id: sit-for-a-statue
    tone: wry
    cast: {town: settlement}
    deed: <us> give <town> a statue of <leader>. It is hollow, and a junior member sits inside all day to hear what people say about it.
    sign: <us> have put up a statue in <town.name>. It has been heard to sneeze.
  - id: smoke-them-out
    tone: plain
    cast: {beasts: lair beast}
    deed: <us> want the ground round <beasts.place>, and burn wet straw upwind of it for a week. They do not ask where <beasts.who> will go.
    sign: <us> have smoked <beasts.many> out of their den. Fresh tracks have been found nearer to the farms.
    effects: {move: <beasts>}
  - id: hunt-the-game-out
    tone: plain
    cast: {beasts: lair beast}
    deed: <us> feed themselves by netting all the game for miles. Hunger drives out <beasts>.
    sign: No deer or hare is left where <us> have been netting, and <beasts.many> have come down after the flocks.
    effects: {move: <beasts>}
  - id: botched-assault
    tone: plain
    cast: {beasts: lair}
    deed: <us> attack <beasts> with half the numbers needed, and only shift them. Two of the wounded were left behind, and one is alive.
    sign: <us> went out against <beasts.many>, and came back carrying each other. The creatures have moved closer since.
    effects: {move: <beasts>}
  - id: dam-the-stream
    tone: plain
    cast: {beasts: lair}
    deed: <us> turn a stream to water their camp, and flood out <beasts>. Whatever was hoarded there is under a foot of mud.
    sign: A ditch dug by <us> has flooded a den of <beasts.many>, which have been seen by daylight, looking for another.
    effects: {move: <beasts>}
  - id: drive-at-the-rival
    tone: plain
    cast: {beasts: lair}
    deed: <us> drive out <beasts> with drums and torches, meaning them to fall on <rival>. They settle among the farms instead.
    sign: Drums were heard in the wild for three nights. Now there are <beasts.many> where there never were, and <us> deny everything.
    effects: {move: <beasts>}
  - id: back-to-the-door
    tone: plain
    cast: {beasts: lair}
    deed: <us> carry off something from <beasts.place> while its tenants are out. The whole den follows the trail, and settles where it was lost.
    sign: Since <us> came through at a run, <beasts.many> have been casting about the farm tracks, as if for something stolen.
    effects: {move: <beasts>}
  - id: bait-with-the-dead
    tone: grim
    cast: {beasts: lair beast}
    deed: <us> draw <beasts> away from their own paths with a line of bodies, dug from paupers' graves. The line ends near a farm.
    sign: Paupers' graves have been opened, and the bodies staked out a mile apart. It has brought <beasts.many> almost to the fields.
    effects: {move: <beasts>}
  - id: pay-in-prisoners
    tone: grim
    cast: {beasts: lair}
    deed: <us> buy safe passage from <beasts> by leaving them a bound prisoner each week. The creatures move closer to the supply.
    sign: <us> go unharmed where <beasts.many> hunt. A post has been found there, with cut ropes and a worn place in the grass.
    effects: {move: <beasts>}
  - id: carrion-in-the-spring
    tone: grim
    cast: {beasts: lair beast}
    deed: <us> sink carrion in the water of <beasts>, to be rid of them. They leave. The same water runs on to three farms.
    sign: <us> have fouled a stream to shift some <beasts.many>. The creatures have only come nearer, and the children downstream are sick.
    effects: {move: <beasts>}
  - id: horn-of-the-old-hunt
    tone: wondrous
    cast: {beasts: lair, old: age}
    deed: <us> blow a hunting horn of <old>. Something very large answers from under the ground, and <beasts> leave their home that hour.
    sign: <us> blew a horn in the wild, and the ground blew back. Since then <beasts.many> have been on the move, and keep looking behind them.
    effects: {move: <beasts>}
  - id: the-hill-turns-over
    tone: wondrous
    cast: {beasts: lair, old: age}
    deed: <us> pull up an iron peg of <old>, as long as a mast. The land that it pinned slides a league in the night, and unhouses <beasts>.
    sign: The skyline has changed since <us> drew a great peg out of the ground. There are <beasts.many> wandering about in the new valleys.
    effects: {move: <beasts>}
  - id: a-second-dawn
    tone: wondrous
    cast: {beasts: lair, old: age}
    deed: <us> hang a mirror of <old> that holds the noon, to work by. It is never dark now at <beasts.place>, and <beasts.who> go elsewhere to sleep.
    sign: <us> have hung up a piece of daylight in the wild. Birds sing under it until they drop, and <beasts.many> have moved away towards the farms.
    effects: {move: <beasts>}
  - id: rehoused-with-care
    tone: wry
    cast: {beasts: lair}
    deed: <us> decide that <beasts> are misunderstood, and build them somewhere better. It is handy for the farms.
    sign: <us> have rehoused some <beasts.many>, and ask the new neighbours to make an effort.
    effects: {move: <beasts>}
  - id: clear-for-goodwill
    tone: plain
    cast: {beasts: lair}
    deed: <us> need friends, and wipe out <beasts> to win some. They lose seven, and are too few to carry off the hoard.
    sign: <us> have destroyed a den of <beasts.many>, and are showing the proof from farm to farm.
    effects: {clear: <beasts>}
  - id: blood-the-recruits
    tone: plain
    cast: {beasts: lair}
    deed: <leader> tries the new recruits against <beasts>. They win. One hid through the whole fight, and has been given the credit.
    sign: The youngest of <us> have killed a den of <beasts.many>, and each now wears a piece of one.
    effects: {clear: <beasts>}
  - id: avenge-a-scout
    tone: plain
    cast: {beasts: lair}
    deed: <us> lose a scout to <beasts>, so they dig a ring of pits round the place, and wait until it is empty. The pits are still covered.
    sign: <us> have trapped a whole den of <beasts.many>, to avenge one of their own. Herders are warned to probe the ground.
    effects: {clear: <beasts>}
  - id: clear-the-supply-line
    tone: plain
    cast: {beasts: lair}
    deed: <us> lose three loads to <beasts>, and hire hunters, who kill them all. The hunters have not been paid, and know the route.
    sign: Hunters hired by <us> have cleared out a den of <beasts.many>, and are asking who else might want them.
    effects: {clear: <beasts>}
  - id: the-poisoned-gift
    tone: grim
    cast: {beasts: lair beast}
    deed: <us> dose one of their own sick with wolfsbane, and leave her for <beasts>. It kills them all. She was told that a healer lived there.
    sign: A den of <beasts.many> has died in one night. <us> take the thanks, and will not say how it was done.
    effects: {clear: <beasts>}
  - id: labourers-go-first
    tone: grim
    cast: {beasts: lair}
    deed: <us> send twenty pressed labourers against <beasts> with sharpened poles, and go in themselves when it is quiet.
    sign: <us> have wiped out some <beasts.many> without losing a member. Twenty labourers who went with them have not come home.
    effects: {clear: <beasts>}
  - id: fire-the-country
    tone: grim
    cast: {beasts: lair}
    deed: <us> pile brush round <beasts.place> and light it from all sides. Nothing gets out, including two captives whom they had heard calling.
    sign: <us> have burnt out a den of <beasts.many>. Among the bones were two sets that had been tied.
    effects: {clear: <beasts>}
  - id: sung-into-stone
    tone: wondrous
    cast: {beasts: lair, old: age}
    deed: <us> read a lullaby of <old> aloud to <beasts>, who lie down and turn to chalk. So does the reader, a line from the end.
    sign: White figures of <beasts.many> lie asleep in the wild, and one of <us> stands over them, as white, with an open book.
    effects: {clear: <beasts>}
  - id: the-door-in-the-air
    tone: wondrous
    cast: {beasts: lair, old: age}
    deed: <us> set up a door frame of <old> before <beasts.place>. Its tenants see their own first country through it, and go. It shuts behind the last.
    sign: A whole den of <beasts.many> walked through a door that <us> had stood in the open, and did not come out on the other side.
    effects: {clear: <beasts>}
  - id: called-up-by-the-moon
    tone: wondrous
    cast: {beasts: lair}
    deed: <us> tell the moon that <beasts> have insulted it. At the next rising they fall upwards, one by one.
    sign: Herders saw <beasts.many> drift up across the moon, turning slowly. <us> have gone about in wide hats ever since.
    effects: {clear: <beasts>}
  - id: raise-a-lookout
    tone: plain
    weight: 0.4
    cast: {mark: landmark}
    deed: <us> raise a timber lookout by <mark>, and patrol as far as it can see. It is blind to the east for an hour after dawn.
    sign: <us> have built a tower by <mark.name>. Whoever lights a fire in sight of it is visited.
    effects: {roam: <mark>}
  - id: bury-the-reserve
    tone: plain
    weight: 0.4
    cast: {mark: landmark}
    deed: <us> hide their reserve of food and arms near <mark>, and guard so wide a ring that nobody can guess the spot. It is where they never walk.
    sign: <us> are turning herders away from all the country round <mark.name>, and give no reason.
    effects: {roam: <mark>}
  - id: drill-in-secret
    tone: plain
    weight: 0.4
    cast: {mark: landmark}
    deed: <us> set up a camp at <mark>, to drill where <rival> will not see. The password is changed only when someone forgets it.
    sign: Shouted orders carry from <mark.name>, and straw figures have been found there, cut to pieces, dressed like <rival>.
    effects: {roam: <mark>}
  - id: a-new-track
    tone: plain
    weight: 0.4
    cast: {mark: landmark}
    deed: <us> blaze a track of their own past <mark>, to keep off the roads. A load goes along it every sixth night, with four guards.
    sign: Strings of laden people pass <mark.name> by night. They belong to <us>, and do not return a greeting.
    effects: {roam: <mark>}
  - id: hunt-the-deserters
    tone: plain
    weight: 0.4
    cast: {mark: landmark}
    deed: Five of <us> run off with a month's food, and lie up near <mark>. The rest go after them. The five would trade all they know for an escort.
    sign: <us> are searching round <mark.name> for five of their own, and will pay for a sight of smoke.
    effects: {roam: <mark>}
  - id: claim-the-water
    tone: plain
    weight: 0.4
    cast: {mark: landmark}
    deed: <us> fence the only good water near <mark>, and ask a day's work for a drink.
    sign: <us> hold the water by <mark.name>. Herders are going ten miles round, and losing beasts on the way.
    effects: {roam: <mark>}
  - id: lost-child
    tone: plain
    weight: 0.4
    cast: {mark: landmark}
    deed: A child wanders off from a camp of <us> near <mark>, and all of them turn out to search. A charcoal burner has the child safe, and dares not come near so many weapons.
    sign: <us> are walking in line across the country by <mark.name>, calling for a child.
    effects: {roam: <mark>}
  - id: mark-the-boundary
    tone: grim
    weight: 0.4
    cast: {mark: landmark}
    deed: <us> claim the country as far as <mark>, and mark the line with those whom they have caught across it. The posts are a mile apart, and not all are filled.
    sign: There is a body on a post near <mark.name>, wearing the sign of <us>. Further on is an empty post.
    effects: {roam: <mark>}
  - id: turn-out-the-sick
    tone: grim
    weight: 0.4
    cast: {mark: landmark}
    deed: A flux breaks out among <us>, who leave their sick at <mark> with a week's food. The week is up, and those who can walk are robbing for the rest.
    sign: Grey-faced members of <us> are stopping travellers near <mark.name>. They take only food and blankets, and it is best not to be touched.
    effects: {roam: <mark>}
  - id: dig-until-it-is-found
    tone: grim
    weight: 0.4
    cast: {mark: landmark}
    deed: <leader> is sure that something is buried at <mark>, and has every passer-by set to dig for it. Those who fail are put in the holes that proved empty.
    sign: The ground round <mark.name> is full of pits, some of them filled in again. <us> are out looking for more diggers.
    effects: {roam: <mark>}
  - id: no-witnesses
    tone: grim
    weight: 0.4
    cast: {mark: landmark}
    deed: A herding family sees <us> bury something at <mark>. Four of the family are killed for it, and the hunt is on for the fifth, who is fifteen and knows the ground.
    sign: A herder's hut near <mark.name> has been found with five bowls and four bodies. <us> are asking after the survivor, very kindly.
    effects: {roam: <mark>}
  - id: the-buried-road
    tone: wondrous
    cast: {mark: landmark, old: age}
    deed: <us> uncover a road of <old> at <mark>, on which each step is a furlong. It can be walked only barefoot, and is wearing away.
    sign: <us> have been seen all round <mark.name>, miles apart in the same hour, carrying their boots.
    effects: {roam: <mark>}
  - id: sow-the-teeth
    tone: wondrous
    cast: {mark: landmark, old: age}
    deed: <us> sow a jar of teeth from a tomb of <old> at <mark>, and reap thirty recruits. Each has the face of the sower, and will last until it is rained on.
    sign: There are many more of <us> round <mark.name> than there were. They all have one face, and run for shelter from a cloud.
    effects: {roam: <mark>}
  - id: the-fallen-bird
    tone: wondrous
    cast: {mark: landmark}
    deed: A bird as long as a street comes down to die near <mark>, and <us> stand guard over it. It tells one true thing each dawn, to whoever has brought it water.
    sign: A wing like a hillside shows beyond <mark.name>. <us> let nobody near, and come away each morning very thoughtful.
    effects: {roam: <mark>}
  - id: yesterdays-spring
    tone: wondrous
    cast: {mark: landmark}
    deed: <us> find a spring near <mark> that shows whatever passed it a day ago. They drive all travellers by it, and read them at leisure.
    sign: <us> are herding travellers past a pool near <mark.name>, and letting them go. A day later they know what was in the packs.
    effects: {roam: <mark>}
  - id: shadows-let-out
    tone: wondrous
    cast: {mark: landmark, old: age}
    deed: <us> cut their shadows loose at <mark> with shears of <old>, to scout for them. They must go out each dusk to collect them, and two have not come back.
    sign: Shadows with nobody to cast them slide over the ground by <mark.name>. <us> walk about at dusk, whistling.
    effects: {roam: <mark>}
  - id: the-singing-ice
    tone: wondrous
    cast: {mark: landmark, old: age}
    deed: <us> dig out a block of ice near <mark> that no sun will melt. A council of <old> is frozen in it, and a chip held in the mouth gives one word of what they decided.
    sign: <us> are camped round <mark.name>, sucking ice and writing things down. They drive off anyone with a chisel.
    effects: {roam: <mark>}
  - id: secret-meeting-place
    tone: wry
    weight: 0.4
    cast: {mark: landmark}
    deed: <us> choose <mark> for their secret meetings. So many cannot find it that they put up signs.
    sign: Arrows have appeared all round <mark.name>, and <us> are stationed by each to say that it points to nothing.
    effects: {roam: <mark>}
  - id: duel-at-the-mark
    tone: plain
    weight: 0.4
    cast: {mark: landmark}
    deed: Champions of <us> and <rival> fight at <mark> to settle their quarrel. Both fall, and each side has carried off the wrong sword.
    sign: <us> and <rival> have each lost their best fighter at <mark.name>, and each claims to have won.
  - id: exchange-gone-wrong
    tone: grim
    weight: 0.4
    cast: {mark: landmark}
    deed: <us> meet <rival> at <mark> to exchange prisoners. The one that they held has died, so they send the body across tied upright on a mule.
    sign: An exchange of prisoners at <mark.name> has ended in blood. <rival> say that <us> sent them a corpse.
  - id: oath-before-the-stars
    tone: wondrous
    cast: {mark: landmark}
    deed: <us> swear at <mark> never to give up, and a new star comes out to witness it. It hangs over whichever of them is nearest to betraying the rest.
    sign: A small green star has appeared over <mark.name>. It moves about, and <us> watch it, and each other.
  - id: guard-against-ourselves
    tone: plain
    cast: {town: settlement}
    deed: <us> offer to guard <town> against robbers, for their keep. The robbers are their own people, who take turns.
    sign: <town.name> has put itself under <us>, for fear of robbers. There has not been a raid since.
    effects: {take: <town>}
  - id: marry-into-it
    tone: plain
    cast: {town: settlement}
    deed: <us> marry three of their people into the three chief houses of <town>, and find that they have the votes. One of the three has fallen in love, and may tell.
    sign: After three quick weddings, <town.name> is governed by <us>.
    effects: {take: <town>}
  - id: keep-the-antidote
    tone: grim
    cast: {town: settlement}
    deed: <us> put something slow in the well of <town>, and give out the remedy each morning to those who obey. The poison soon wears off, but nobody dares to find out.
    sign: All <town.name> lines up at dawn for a spoonful from <us>, and does whatever they say.
    effects: {take: <town>}
  - id: the-walls-kneel
    tone: wondrous
    cast: {town: settlement, old: age}
    deed: <us> call <town> by the name that <old> gave the place, and every door in it opens to them and to nobody else. The name is written on the arm of <leader>.
    sign: The doors of <town.name> obey only <us>. People must ask leave to go home.
    effects: {take: <town>}
  - id: the-short-granary
    tone: plain
    cast: {town: settlement}
    deed: <us> have the common store of <town> opened, and it is half empty. The ruler had lent the rest to the poorest houses, and will not name them.
    sign: The ruler of <town.name> has been put out for robbing the common store. The poor were strangely quiet at the trial.
    effects: {depose: <town>}
  - id: the-elder-claim
    tone: plain
    cast: {town: settlement}
    deed: <us> produce a witness that the ruler of <town> was never lawfully chosen. The witness has been promised a farm, and has begun to ask which.
    sign: <us> have proved that the ruler of <town.name> had no right to the office, and the ruler has stepped down.
    effects: {depose: <town>}
  - id: the-brothers-price
    tone: grim
    cast: {town: settlement}
    deed: <us> take the brother of the ruler of <town>, and name their price, which is the office. It is paid. They have not given him back.
    sign: The ruler of <town.name> has resigned without a reason, and stands at the roadside every evening, waiting for someone.
    effects: {depose: <town>}
  - id: the-truthful-rain
    tone: wondrous
    cast: {town: settlement, old: age}
    deed: <us> break a jar of <old> over <town>, and it rains for an hour. Nobody who is wet can lie. The ruler was out of doors.
    sign: After a short, warm rain, the ruler of <town.name> confessed to everything, and is out. Several marriages have also ended.
    effects: {depose: <town>}
  - id: block-against-nobody
    tone: plain
    cast: {town: settlement}
    deed: <us> expect an attack by <rival>, and pile a road out of <town> with stones and thorn. Nobody was coming.
    sign: <us> have blocked a road at <town.name>, and stand to arms behind the heap all night.
    effects: {close: <town>}
  - id: hang-the-carters
    tone: grim
    cast: {town: settlement}
    deed: A carter of <town> carries a letter for <rival>. <us> cannot learn which, and hang the next three who come along the road.
    sign: No carter will take one of the roads from <town.name>. <us> have hanged three along it, over a letter.
    effects: {close: <town>}
  - id: procession-of-the-dead
    tone: wondrous
    cast: {town: settlement, old: age}
    deed: <us> ring a gong of <old> to ask the way to something, and the whole of that people rise to show them. They are filing along a road at <town>, and will take two months.
    sign: A procession of the ancient dead, all gold and dust, fills a road at <town.name>. Whoever steps in among them must keep pace to the end.
    effects: {close: <town>}
  - id: quarter-the-wounded
    tone: plain
    cast: {town: settlement}
    deed: <us> are mauled in a skirmish with <rival>, and leave thirty wounded on <town> to be fed. One of them is really of the other side.
    sign: Every house in <town.name> has one of <us> in its best bed. Food and linen are scarce.
    effects: {dear: <town>}
  - id: frighten-the-pedlars
    tone: plain
    cast: {town: settlement}
    deed: <us> search every pedlar bound for <town>, looking for a spy, and the pedlars stop coming. The spy is the innkeeper's cousin, and never left.
    sign: No pack has been opened in <town.name> for weeks, thanks to <us>. Needles are being lent against a pledge.
    effects: {dear: <town>}
  - id: kill-the-oxen
    tone: grim
    cast: {town: settlement}
    deed: <town> refuses to haul for <us>, who hamstring every ox in the place. They leave the families to finish the work.
    sign: There is too much meat in <town.name> this week, and nothing else. <us> have lamed all its oxen.
    effects: {dear: <town>}
  - id: amber-larders
    tone: wondrous
    cast: {town: settlement, old: age}
    deed: <us> pay a debt in <town> with a seed of <old>. Overnight its tendrils go through every larder, and turn what they touch to amber.
    sign: The bread and cheese of <town.name> have turned to amber, with the knives still in them. It is very lovely, and there is little to eat.
    effects: {dear: <town>}
  - id: silence-the-guide
    tone: grim
    cast: {town: settlement, who: person}
    deed: <who> of <town> guides <us> to a place that they wish kept secret, and is killed on the way home. A sketch of the route is hidden in the thatch at home.
    sign: <who>, a guide of <town.name>, went out with <us> and has been found dead, with the fee still in a pocket.
    effects: {kill: <who>}
  - id: the-tide-of-grass
    tone: wondrous
    cast: {mark: landmark, old: age}
    deed: <us> launch a boat of <old> at <mark>. It sails on grass as if on water, and sinks in any road.
    sign: A sail goes to and fro over the dry land by <mark.name>, faster than a horse. <us> are aboard.
    effects: {roam: <mark>}
  - id: the-stair-at-noon
    tone: wondrous
    cast: {mark: landmark}
    deed: <us> find a stair near <mark> that is there only at noon, and goes up. Six have climbed it, and the rest guard the foot and count the days.
    sign: <us> are camped round a patch of bare ground near <mark.name>. Now and then a boot or a strange fruit falls out of the sky.
    effects: {roam: <mark>}
  - id: the-sleepers-hand
    tone: wondrous
    cast: {mark: landmark}
    deed: <us> dig up a stone hand near <mark>, as big as a barn, and warm. It closes a finger each time that they ask it for something, and has two left.
    sign: A great hand stands out of the ground by <mark.name>, with two fingers raised. <us> guard it, and have been very lucky lately.
    effects: {roam: <mark>}
  - id: the-wind-in-harness
    tone: wondrous
    cast: {beasts: lair, old: age}
    deed: <us> untie a knot of <old>, and let out a wind that has been in it since they fell. It blows <beasts> clean out of their home.
    sign: A wind that smelt of unknown spices has flattened a mile of country. It left <beasts.many> near the farms, and <us> holding a piece of string.
    effects: {move: <beasts>}
  - id: the-years-let-in
    tone: wondrous
    cast: {beasts: lair, old: age}
    deed: <us> break an hourglass of <old> at the door of <beasts>. Three hundred years pass inside, in an afternoon.
    sign: <us> have shown herders a den where <beasts.many> lived last week. The bones in it are green with age.
    effects: {clear: <beasts>}
  - id: the-lent-sleep
    tone: wondrous
    cast: {town: settlement}
    deed: <us> borrow a month of nights from <town>, to march by. Until the loan is repaid, the sun does not set there.
    sign: It has been afternoon in <town.name> for days. The bakers have fallen asleep on their feet, and nothing is being made.
    effects: {dear: <town>}
answers:
  - id: drive-out-garrison
    tone: plain
    needs: [take, hostile]
    deed: <us> get twenty fighters into <town> by night, and fall on <other> from within.
    sign: There was fighting in the streets of <town.name>, and <other> have left it, carrying their wounded.
    effects: {free: <town>}
  - id: starve-the-garrison
    tone: plain
    needs: [take, hostile]
    deed: Too few to storm <town>, <us> sit on its road and wait for <other> to grow hungry. They would welcome anyone who could get inside and count the stores.
    sign: <us> have cut a road at <town.name>, to starve out <other>.
    effects: {close: <town>}
  - id: a-sentry-a-night
    tone: grim
    needs: [take, hostile]
    deed: <us> lie out round <town> and kill the sentries of <other>, one at a time. They know who is made to pay for it.
    sign: <us> are picking off sentries at <town.name>. For each, <other> hang a householder.
    effects: {roam: <town>}
  - id: relieved-by-letter
    tone: wry
    needs: [take, hostile]
    deed: <us> send <other> in <town> a forged order to withdraw, with thanks. Never having been thanked before, they go.
    sign: <other> have marched out of <town.name> in excellent spirits, and are said to be asking one another why.
    effects: {free: <town>}
  - id: lend-a-watch
    tone: plain
    needs: [take, friendly]
    deed: <us> patrol the country round <town>, so that their allies <other> can keep their strength inside. They were promised a third of the dues, and have seen none.
    sign: <us> are stopping travellers near <town.name>, and handing some over to <other>.
    effects: {roam: <town>}
  - id: supply-a-list
    tone: grim
    needs: [take, friendly]
    deed: <us> know <town> well, and give their allies <other> the names of those who will resist. Three are there only because <leader> owes them money.
    sign: <other> are going from door to door in <town.name> with a list. Those who are on it are not seen again.
  - id: bless-the-keys
    tone: wondrous
    needs: [take, friendly]
    deed: <us> bring their allies <other> a cock of red bronze for the highest roof of <town>. It crows when a weapon is drawn anywhere that it can see.
    sign: A bronze cock, the gift of <us>, turns its head on a roof in <town.name>. Nobody there has been able to draw a knife unnoticed.
  - id: shelter-the-fallen
    tone: plain
    needs: [depose, hostile]
    deed: <us> gather the friends of the fallen ruler of <town>, and arm them against <other>. They lack only someone to lead them.
    sign: Friends of the old ruler are leaving <town.name> by night, to join <us>.
  - id: undo-the-choice
    tone: plain
    needs: [depose, hostile]
    deed: <us> suspect the new ruler of <town> of being a creature of <other>. They are gathering voices to have the choice made again, and lack three.
    sign: <us> are going from house to house in <town.name>, speaking against its new ruler.
  - id: seize-in-the-confusion
    tone: grim
    needs: [depose, hostile]
    deed: <us> seize <town> while its new ruler is still weak, to keep <other> from having it. Anyone who cheered the change is branded on the hand.
    sign: <us> have taken <town.name>. Many there now keep one hand in a sleeve.
    effects: {take: <town>}
  - id: hearths-refuse
    tone: wondrous
    needs: [depose, hostile]
    deed: <leader> tells the hearths of <town> what <other> have done, and they will not draw. Only a fire carried in by a stranger stays alight.
    sign: Fires have been going out in <town.name> since its ruler fell. Bread is fetched from far off, and everything costs double.
    effects: {dear: <town>}
  - id: first-with-gifts
    tone: plain
    needs: [depose, friendly]
    deed: At the asking of their allies <other>, <us> are the first to honour the new ruler of <town>. Among their gifts is a servant, who reports to both.
    sign: <us> have come to <town.name> with gifts for its new ruler, and the doubters have fallen quiet.
  - id: stop-the-appeal
    tone: plain
    needs: [depose, friendly]
    deed: <us> hold a road out of <town>, so that the old ruler's friends cannot send for help against their allies <other>. One letter is still in the place, sewn into a saddle.
    sign: <us> have shut a road at <town.name> until the new ruler is settled. They burn any letter that they find.
    effects: {close: <town>}
  - id: rejoicing-supplied
    tone: wry
    needs: [depose, friendly]
    deed: To oblige their allies <other>, <us> hire a crowd to rejoice at the change of ruler in <town>. It was engaged by the season, and has to be fed.
    sign: There is constant cheering in <town.name>, by people whom nobody knows. They have eaten prices up to double.
    effects: {dear: <town>}
  - id: clear-the-road
    tone: plain
    needs: [close, hostile]
    deed: <us> come to <town> with picks, and cut a new track round the stretch of road that was lost through <other>. They leave only four to guard it.
    sign: Carts are leaving <town.name> again, by a new track that <us> have cut.
    effects: {open: <town>}
  - id: guide-round
    tone: plain
    needs: [close, hostile]
    deed: <us> take travellers round the closed road at <town> by herders' paths, and tell each of them that <other> are to blame.
    sign: <us> are out in the country round <town.name>, guiding people past the closed road, a few at a time.
    effects: {roam: <town>}
  - id: drive-them-ahead
    tone: grim
    needs: [close, hostile]
    deed: To spite <other>, <us> rope together the beggars of <town>, and work them day and night to lay a track round the closed stretch of road.
    sign: There is a new track round the closed road at <town.name>, thanks to <us>. It has seven graves beside it, and there are no beggars in the place.
    effects: {open: <town>}
  - id: wild-herd-called
    tone: wondrous
    needs: [close, hostile]
    deed: To spite <other>, <us> call in the one favour that the wild herds owe them. The beasts pour past <town> from dusk to dawn, and tread a new road beside the closed one.
    sign: Horned beasts past counting ran by <town.name> in the night, and left a new road, as hard as brick. Carts are using it.
    effects: {open: <town>}
  - id: watch-the-bypaths
    tone: plain
    needs: [close, friendly]
    deed: People are slipping round the closed road at <town>, so <us> watch the bypaths for their allies <other>. They keep what they confiscate.
    sign: <us> are turning back anyone who tries to leave <town.name> across country.
    effects: {roam: <town>}
  - id: sell-to-the-stranded
    tone: plain
    needs: [close, friendly]
    deed: <us> are first to hear of the closed road at <town>, from their allies <other>, and buy up all that the place will run short of. The two share the takings.
    sign: With its road shut, <town.name> is paying double for everything. Only <us> have any stock.
    effects: {dear: <town>}
  - id: manage-the-queue
    tone: wry
    needs: [close, friendly]
    deed: <us> help their allies <other> by organising those who wait at the closed road at <town>. Places in the queue are now bought, sold and left in wills.
    sign: The queue for the closed road at <town.name> has its own baker and two streets. Prices have doubled.
    effects: {dear: <town>}
  - id: open-a-kitchen
    tone: plain
    needs: [dear, hostile]
    deed: <us> give one meal a day to the poor of <town>, with a speech against <other>. Their own stores will not bear it long.
    sign: <us> are feeding the poor of <town.name> from a cart. Prices there are as high as ever.
  - id: lead-the-riot
    tone: plain
    needs: [dear, hostile]
    deed: <us> raise a crowd in <town> against <other>, whom they blame for its prices. It turns on the ruler instead.
    sign: There has been a bread riot in <town.name>, and its ruler is overthrown. Bread is no cheaper.
    effects: {depose: <town>}
  - id: hang-the-sellers
    tone: grim
    needs: [dear, hostile]
    deed: <us> blame <other> for the prices in <town>, and march in to bring them down. They find no hoard, so they hang three shopkeepers.
    sign: <us> hold <town.name>. Three traders hang from their own signs, and nothing is any cheaper.
    effects: {take: <town>}
  - id: the-pot-lent
    tone: wondrous
    needs: [dear, hostile]
    deed: To shame <other>, <us> lend <town> their one treasure, a pot that fills for anyone who has eaten nothing since the last dawn. A child guards it.
    sign: In <town.name> the hungry are eating from a single pot, lent by <us>. Those with money find it empty, and still pay double.
  - id: keep-out-pedlars
    tone: plain
    needs: [dear, friendly]
    deed: <us> think that high prices in <town> must suit their allies <other>, and turn back the pedlars who are hurrying there. The goods are piling up in one ill-guarded barn.
    sign: <us> have closed a road at <town.name>, just as cheap goods were coming along it.
    effects: {close: <town>}
  - id: buy-the-heirlooms
    tone: grim
    needs: [dear, friendly]
    deed: "<us> follow their allies <other> into <town>, and buy what those who cannot meet its prices will sell: tools first, then land, then years of service. The bonds are all in one satchel."
    sign: People in <town.name> are binding themselves to <us> for seven years, for a sack of meal.
  - id: explain-the-prices
    tone: wry
    needs: [dear, friendly]
    deed: <us> send a speaker to <town> to explain that their allies <other> have made everyone's belongings twice as valuable. He needs an escort out.
    sign: A speaker sent by <us> to defend the prices in <town.name> has been chased on to a roof. The ladder is for sale, at double.
  - id: gather-the-burnt-out
    tone: plain
    needs: [burn, hostile]
    deed: <us> take in those who were burnt out of <town>, and arm any who ask. These want to go against <other> at once, and <leader> cannot hold them long.
    sign: The survivors of <town.name> are with <us>, drilling with hoes.
  - id: ash-on-the-doorstep
    tone: grim
    needs: [burn, hostile]
    deed: <us> catch five of <other>, and make them dig the dead of <town> out of the ash by hand. The last pit is for the diggers. Two of them were never there.
    sign: <us> have prisoners digging graves at <town.name>, and have marked out five more than there are dead.
  - id: salvage-for-friends
    tone: plain
    needs: [burn, friendly]
    deed: <us> sift the ruins of <town> for iron, and for anything that would tell against their allies <other>. <leader> keeps one such thing back.
    sign: <us> are carting nails and hinges out of the ashes of <town.name>, and driving off those who used to own them.
  - id: green-over-the-ash
    tone: wondrous
    needs: [burn, friendly]
    deed: Sick at what their allies <other> have done, <us> sow <town> with seed that they had saved for a holier place. Each flower speaks the last words said where it grows.
    sign: The ashes of <town.name> are covered with white flowers, which murmur. <us> sowed them, and will not go near.
  - id: keep-the-roll
    tone: plain
    needs: [empty, hostile]
    deed: <us> trace the scattered households of <town>, and collect their keys against the day when <other> are made to answer. One family cannot be found.
    sign: <us> are asking on every road for people from <town.name>, and promising to bring them home.
  - id: lamps-in-the-windows
    tone: wondrous
    needs: [empty, hostile]
    deed: <us> gather the house spirits of <town>, who were left behind, and carry them in lamps until there are homes for them. Each flares when any of <other> is near.
    sign: <us> are going about with a lamp for each lost house of <town.name>, and feed them on milk.
  - id: strip-the-houses
    tone: plain
    needs: [empty, friendly]
    deed: By leave of their allies <other>, <us> gather up all that the people of <town> could not carry. One chest is locked from within.
    sign: Doors and bedsteads from <town.name> are being sold off the carts of <us>.
  - id: report-all-well
    tone: wry
    needs: [empty, friendly]
    deed: To spare their allies <other> embarrassment, <us> send six people along the roads to say that they live in <town>, and that all is well there.
    sign: Travellers have met the smith, the priest and the priest's wife of <town.name>, who say that nothing has happened to it. All three have the same limp.
  - id: post-a-price
    tone: plain
    needs: [hostile]
    never: [free, open, roam]
    weight: 0.5
    deed: In answer to the business at <town>, <us> offer <coins 50> for any of <other> brought in alive and able to talk.
    sign: <us> will pay for prisoners from among <other>, because of what happened at <town.name>.
  - id: send-back-a-hand
    tone: grim
    needs: [hostile]
    never: [free, open, roam]
    weight: 0.5
    deed: <us> take revenge for <town> by seizing a messenger of <other>, and sending back the hand with the message still in it. The messenger lives, and knows the passwords.
    sign: <us> have maimed a messenger of <other>. They say that it is for <town.name>, and is only the first payment.
  - id: swear-in-public
    tone: plain
    needs: [friendly]
    never: [free, open, roam]
    weight: 0.5
    deed: <leader> declares that their allies <other> did right at <town>, and pledges <us> to their defence. The rank and file were not asked, and some want a way out.
    sign: <us> have sworn to stand by <other> over what happened at <town.name>.
  - id: claim-the-credit
    tone: wry
    needs: [friendly]
    never: [free, open, roam]
    weight: 0.5
    deed: <us> let it be known that what their allies <other> did at <town> was really their own idea. The friendship is under some strain.
    sign: <us> have had a ballad made about <town.name>. <other> come into the ninth verse, holding the horses.
  - id: shadow-the-bands
    tone: plain
    needs: [roam, hostile]
    deed: <us> send out bands of their own round <town>, to dog those of <other>. Neither has orders to strike first, and each would like a stranger to start it.
    sign: <us> and <other> are both abroad near <town.name>, and camp within sight of each other's fires.
    effects: {roam: <town>}
  - id: warn-the-farms
    tone: plain
    needs: [roam, hostile]
    deed: <us> give a horn to every outlying house of <town>, to be blown at the sight of <other>. They have promised to come, and have too few people to keep the promise.
    sign: Horns are heard at all hours round <town.name>. <us> handed them out, as a warning against <other>.
  - id: turn-the-waymarks
    tone: wry
    needs: [roam, hostile]
    deed: <us> move every waymark round <town> to confound <other>, and keep no note of where they were.
    sign: <us> have altered the waymarks near <town.name>, and would be glad to hear from anyone who has seen their scouts.
  - id: leave-caches
    tone: plain
    needs: [roam, friendly]
    deed: <us> bury food round <town> for the bands of their allies <other>, each cache under three stones in a row. A herder has learnt the sign.
    sign: <us> are buying hard bread in <town.name>, far more than they can eat, and carrying it out into the country.
  - id: point-out-the-houses
    tone: grim
    needs: [roam, friendly]
    deed: <us> chalk the doors of those near <town> who have spoken against their allies <other>, whose bands do the rest. The chalk can be rubbed off, or copied.
    sign: Chalk marks are appearing on lonely houses round <town.name>. Two that were marked now stand empty.
  - id: lend-the-owls
    tone: wondrous
    needs: [roam, friendly]
    deed: <us> ask the owls round <town> to serve their allies <other> as sentries. One follows any party that moves by night, and will keep silent for a gift of meat.
    sign: The owls near <town.name> have begun to call out numbers. <other> always know how many are coming.
  - id: turn-the-garrison
    tone: plain
    needs: [take, hostile]
    deed: <us> learn that those whom <other> left to hold <town> are homesick and ill supplied, and give each a pair of boots and a day's start.
    sign: <other> no longer hold <town.name>. Their people slipped away by ones and twos, all well shod.
    effects: {free: <town>}
  - id: take-in-the-fled
    tone: plain
    needs: [take, hostile]
    deed: <us> shelter those who got out of <town> ahead of <other>. One has drawn a plan of the place, with a way in that is not watched.
    sign: People who fled <town.name> are camped with <us>, and want to hear from anyone who will fight.
  - id: cut-off-its-trade
    tone: plain
    needs: [take, hostile]
    deed: <us> warn every trader that goods taken to <town> are goods given to <other>, and burn one cart to show it.
    sign: <us> have forbidden all trade with <town.name> while <other> hold it. Its shelves are emptying.
    effects: {dear: <town>}
  - id: night-of-knives
    tone: grim
    needs: [take, hostile]
    deed: <us> get into <town> by night, and kill all of <other> whom they find asleep. In the dark they also kill the families in whose houses they lay.
    sign: <other> have lost <town.name> in one night. It is burying more of its own than of theirs, and has not thanked <us>.
    effects: {free: <town>}
  - id: ground-refuses-them
    tone: wondrous
    needs: [take, hostile]
    deed: <us> bury a stone from their own hearth under <town>, and its earth will no longer bear <other>, who sink to the knee at every step.
    sign: <other> have waded out of <town.name> through solid ground. The furrows that they left are still there.
    effects: {free: <town>}
  - id: starlings-report
    tone: wondrous
    needs: [take, hostile]
    deed: <us> teach the starlings of <town> to repeat all that <other> say in private. The flock flies out to them at dusk.
    sign: The starlings of <town.name> have begun to give orders, in the voices of <other>. <us> are buying birdseed.
  - id: lend-a-steward
    tone: plain
    needs: [take, friendly]
    deed: <us> lend their allies <other> someone who can count, to run <town>. Two sets of tallies are being kept.
    sign: A steward from <us> is listing every pig and blanket in <town.name>, for <other>.
  - id: ask-for-a-share
    tone: plain
    needs: [take, friendly]
    deed: <us> remind their allies <other> of past help, and are given the market dues of <town> to keep them quiet.
    sign: <other> have given the market of <town.name> to their friends <us>, who take a coin for every coin spent.
    effects: {dear: <town>}
  - id: keep-the-hostages
    tone: grim
    needs: [take, friendly]
    deed: <us> take ten people of <town> away as hostages, to oblige their allies <other>. Nobody has said who is to feed them.
    sign: Ten people of <town.name> have been led off by <us>, as surety that it will obey <other>.
  - id: hide-the-seal
    tone: plain
    needs: [depose, hostile]
    deed: <us> get the old seal of <town> away before <other> can find it. Nothing that the new ruler orders is binding without it.
    sign: The new ruler of <town.name> is sealing orders with a thumb. <us> are thought to know why.
  - id: withhold-the-dues
    tone: plain
    needs: [depose, hostile]
    deed: <us> persuade the farms round <town> to send nothing to market until its old ruler is put back. They hope that <other> will be blamed.
    sign: The farmers are staying away from <town.name>, in protest at its change of ruler. The stalls are almost bare.
    effects: {dear: <town>}
  - id: kill-the-cheerers
    tone: grim
    needs: [depose, hostile]
    deed: <us> blame <other> for the fall of the ruler of <town>. They list all who were glad of it, from hearsay, and wait for them on the field paths.
    sign: Two people who welcomed the change of ruler in <town.name> have been found in ditches. <us> are about in the fields.
    effects: {roam: <town>}
  - id: the-chair-takes-root
    tone: wondrous
    needs: [depose, hostile]
    deed: To spite <other>, <us> water the ruler's chair in <town> from a certain spring. It roots, and puts out thorns against anyone who sits there unjustly.
    sign: The ruler's chair in <town.name> has come into leaf. The new ruler gives judgement standing.
  - id: guard-the-new-ruler
    tone: plain
    needs: [depose, friendly]
    deed: <us> lend the new ruler of <town> six guards, as a favour to their allies <other>. The six decide who is let in.
    sign: Nobody sees the new ruler of <town.name> without first satisfying <us>.
  - id: the-old-servants
    tone: grim
    needs: [depose, friendly]
    deed: <us> take away the servants of the fallen ruler of <town>, who know too much about their allies <other>. One was out on an errand, and is still in hiding.
    sign: The old ruler's servants have vanished from <town.name>. <us> were seen with a covered cart.
  - id: a-sign-arranged
    tone: wondrous
    needs: [depose, friendly]
    deed: To help their allies <other>, <us> call down a white stag to kneel to the new ruler of <town>. It will come back for its fee.
    sign: A white stag walked into <town.name> and knelt to the new ruler. It has been seen since, at the edge of the fields, waiting.
  - id: carry-by-hand
    tone: plain
    needs: [close, hostile]
    deed: <us> carry the goods of <town> round the closed road on their own backs, for nothing, and see that everyone knows whose fault it is.
    sign: <us> are portering for <town.name> while its road is shut. <other> are hissed in the street.
  - id: block-in-return
    tone: plain
    needs: [close, hostile]
    deed: Since <other> have cost <town> its road, <us> watch the country round it, and seize whatever is on its way to them.
    sign: <us> are searching loads on the paths round <town.name>, and keep anything meant for <other>.
    effects: {roam: <town>}
  - id: lost-on-the-way-round
    tone: grim
    needs: [close, hostile]
    deed: <us> lead thirty stranded travellers round the closed road at <town> by night, to show up <other>. They lose the path, and come back with nineteen.
    sign: A party that <us> led round the closed road at <town.name> was lost in the dark. Voices are still heard out there.
  - id: bridge-of-cobweb
    tone: wondrous
    needs: [close, hostile]
    deed: To spite <other>, <us> pay the spiders of <town> a year's flies. By dawn a grey causeway arches over the closed stretch of road.
    sign: Carts are leaving <town.name> again, by a bridge of cobweb that goes high over the trouble. No flame may be carried on it.
    effects: {open: <town>}
  - id: pass-for-friends
    tone: plain
    needs: [close, friendly]
    deed: <us> are shown a way round the closed road at <town> by their allies <other>. One of their porters would sell it.
    sign: Nobody can use the closed road at <town.name>, and yet <us> keep arriving from that side.
  - id: rob-the-stranded
    tone: grim
    needs: [close, friendly]
    deed: <us> go out among those who are stranded at <town>, and take what they like. Their allies <other> get a third.
    sign: Travellers held up outside <town.name> are being robbed by <us> as they sleep. Some have nothing left to travel for.
    effects: {roam: <town>}
  - id: bring-a-mule-train
    tone: plain
    needs: [dear, hostile]
    deed: <us> send twenty mules to <town> with cheap goods, to turn it against <other>. The mules are overdue, and one has come in alone.
    sign: <us> have promised <town.name> relief from its prices. People go out each morning to look down the road.
  - id: post-the-names
    tone: plain
    needs: [dear, hostile]
    deed: <us> nail up a list in <town> of who has gained by the high prices. <other> head it. The last name is there by mistake, and has had a window broken.
    sign: A list of profiteers has gone up in <town.name>, signed by <us>. People are reading it with stones in their hands.
  - id: enlist-the-hungry
    tone: grim
    needs: [dear, hostile]
    deed: <us> offer a meal to anyone in <town> who will go out against <other>. They are given sticks, and sent in front.
    sign: Those who cannot pay the prices in <town.name> are joining <us>, and roam the country in thin, badly armed bands.
    effects: {roam: <town>}
  - id: a-fall-of-quail
    tone: wondrous
    needs: [dear, hostile]
    deed: To shame <other>, <us> burn a feather on the highest roof of <town>. Quail fall there every dusk, and rot if they are sold.
    sign: It rains quail in <town.name> each evening, and the poor eat well. Everything else is as dear as before.
  - id: share-the-blame
    tone: plain
    needs: [dear, friendly]
    deed: <us> put it about that the prices in <town> are the fault of a hoarder, and not of their allies <other>. They have picked a widow with a large barn. It is empty.
    sign: People in <town.name> say that a widow is hoarding, and that this is why things are dear. They heard it from <us>.
  - id: guard-the-shops
    tone: grim
    needs: [dear, friendly]
    deed: <us> keep order in <town> for their allies <other>, and take a hand from each person caught stealing food.
    sign: <us> are guarding the shops of <town.name>. There is a block by the well, and it has been used four times.
  - id: rake-for-survivors
    tone: plain
    needs: [burn, hostile]
    deed: <us> search the country round <town> for those who ran from the fire, hoping to reach them before <other> do.
    sign: <us> are out round the ashes of <town.name> with blankets, calling names from a list.
    effects: {roam: <town>}
  - id: the-smoke-follows
    tone: wondrous
    needs: [burn, hostile]
    deed: <us> speak to the smoke of <town>, and tell it who is to blame. It stands over <other> now, wherever they go.
    sign: The smoke of <town.name> has not blown away. It follows <other> about, and can be seen from ten miles off.
  - id: guide-the-scattered
    tone: plain
    needs: [empty, hostile]
    deed: <us> go out round <town> to bring in its scattered people, and ask each to bear witness against <other>.
    sign: <us> are gathering the people of <town.name> out of barns and ditches. Some will not be parted from a door key.
    effects: {roam: <town>}
  - id: hire-the-homeless
    tone: grim
    needs: [empty, friendly]
    deed: <us> take on the homeless of <town> for their food alone, and thank their allies <other> for the supply. Families are not kept together.
    sign: People from <town.name> are working for <us>, and ask every traveller for news of the rest.
  - id: false-guides
    tone: plain
    needs: [roam, hostile]
    deed: <us> send false guides to the bands of <other> round <town>. One band has been led into bad country and left, and would pay well to be led out.
    sign: <other> have lost a band somewhere near <town.name>. <us> are very cheerful.
  - id: take-a-band-alive
    tone: plain
    needs: [roam, hostile]
    deed: <us> surprise a band of <other> near <town>, and hold four of them in a sheepfold. The youngest is ready to talk.
    sign: <us> have taken four of <other> near <town.name>, and want a ransom.
  - id: spikes-in-the-paths
    tone: grim
    needs: [roam, hostile]
    deed: <us> set spiked pits in the paths round <town>, for <other>. They have told nobody who lives there.
    sign: A goatherd of <town.name> has died in a spiked pit. <us> say that it was meant for <other>, and that there are more.
  - id: mist-on-a-leash
    tone: wondrous
    needs: [roam, hostile]
    deed: <us> let a tame mist loose round <town>, and give it a glove of <other> to smell.
    sign: A small, thick mist is going about near <town.name>, against the wind. <other> are usually inside it.
  - id: share-the-watch
    tone: plain
    needs: [roam, friendly]
    deed: <us> join their allies <other> in the country round <town>, and take the nights. Neither has told the other its password.
    sign: <other> are abroad near <town.name> by day, and <us> by night. Twice at dusk they have fought by mistake.
    effects: {roam: <town>}
  - id: lend-the-dogs
    tone: grim
    needs: [roam, friendly]
    deed: <us> lend their allies <other> six dogs for the country round <town>. They were trained on people, and the one who can call them off has gone home.
    sign: <other> have dogs near <town.name> now, lent by <us>. A tinker was found up a tree, after three days.
  - id: send-a-spy
    tone: plain
    needs: [hostile]
    never: [free, open, roam]
    weight: 0.5
    deed: After what happened at <town>, <us> send one of their own to join <other>, with a flogged back to make it believable.
    sign: <us> have flogged a member and turned him out, for speaking well of what <other> did at <town.name>.
  - id: curse-by-name
    tone: wondrous
    needs: [hostile]
    never: [free, open, roam]
    weight: 0.5
    deed: For what was done at <town>, <us> tell the names of <other> to a well. Water now draws back from their lips, and they must drink from another's hand.
    sign: <other> are paying strangers to hold a cup for them. <us> say that it is for <town.name>.
  - id: ask-for-terms
    tone: plain
    needs: [friendly]
    never: [free, open, roam]
    weight: 0.5
    deed: <us> are uneasy at what their allies <other> did at <town>, and ask for a hostage as proof that they will not be next.
    sign: <us> have had words with their friends <other> about <town.name>. A child has been sent from one to the other.
  - id: the-night-of-the-ancestors
    tone: wondrous
    needs: [take, hostile]
    deed: <us> tell the graves of <town> who holds it now. Each night its dead stand round the beds of <other>, and say nothing.
    sign: <other> are getting no sleep in <town.name>. There is grave earth on the floors each morning, and they will pay for a remedy.
  - id: iron-remembers
    tone: wondrous
    needs: [take, hostile]
    deed: <us> sing to the iron in <town> of the hill that it came from. Every weapon of <other> sets off home, and they go after them.
    sign: Swords and spearheads were seen crawling out of <town.name> like a column of ants, with <other> following. They have not come back.
    effects: {free: <town>}
  - id: a-hedge-overnight
    tone: wondrous
    needs: [take, friendly]
    deed: <us> sow a ring of thorn round <town> for their allies <other>. It is twenty feet high by dawn, and parts for anyone who has bled on it.
    sign: A wall of flowering thorn has grown round <town.name>. Everyone who goes in or out has a bandaged thumb.
  - id: the-echo-stays
    tone: wondrous
    needs: [depose, hostile]
    deed: <us> catch the voice of the fallen ruler of <town> in a shell, and wall it up in the meeting place. It answers all that is said for <other>.
    sign: The old ruler's voice still speaks at meetings in <town.name>, from nowhere, and is winning the arguments.
  - id: a-year-forgotten
    tone: wondrous
    needs: [depose, friendly]
    deed: To help their allies <other>, <us> burn a grey herb upwind of <town>. Its people believe that they have always had this ruler. The dogs know better.
    sign: People in <town.name> cannot remember having had any other ruler. The name on their old tallies puzzles them.
  - id: the-low-road
    tone: wondrous
    needs: [close, hostile]
    deed: To spite <other>, <us> knock three times on a hillside by <town>, and are lent a road that runs under the closed one. Nobody may look at what lines it.
    sign: Carts are leaving <town.name> again, through a door in a hill. The drivers go blindfold, and the mules know the way.
    effects: {open: <town>}
  - id: carried-by-cranes
    tone: wondrous
    needs: [close, hostile]
    deed: To shame <other>, <us> bargain with the cranes to carry letters and small goods over the closed road at <town>. The fee is one true story each.
    sign: Cranes are flying parcels out of <town.name>. People queue in the meadow to tell them things.
  - id: the-mile-stretched
    tone: wondrous
    needs: [close, friendly]
    deed: <us> help their allies <other> by stretching the bypaths round the closed road at <town>. Each is now nine days long, unless it is walked backwards.
    sign: A boy who took the short cut round the closed road at <town.name> has come out with a beard beginning. Nobody has tried since.
  - id: coins-come-home
    tone: wondrous
    needs: [dear, hostile]
    deed: To spite <other>, <us> give each poor house of <town> a penny that walks home at night after it is spent.
    sign: Shopkeepers in <town.name> are nailing their takings down. Small tracks cross the street every morning.
  - id: the-dreamt-feast
    tone: wondrous
    needs: [dear, friendly]
    deed: To quiet <town> for their allies <other>, <us> hang up a lamp by which all sleepers dream of a feast. They wake content, and no fatter.
    sign: Nobody in <town.name> complains of the prices now. They go to bed at dusk, smiling, and are getting thin.
  - id: the-tracks-turn-red
    tone: wondrous
    needs: [roam, hostile]
    deed: <us> tell the grass round <town> what <other> are. It turns red wherever one of them has trodden, and stays so for a week.
    sign: Red footprints cross all the country near <town.name>. Anyone can see where <other> have been, and where they sleep.
  - id: the-borrowed-eyes
    tone: wondrous
    needs: [roam, friendly]
    deed: <us> lend their allies <other> the eyes of the hares round <town>. A hare that is hooded blinds its watcher.
    sign: The hares near <town.name> sit up and stare at travellers, and do not run. <other> arrive soon afterwards.
lieutenants:
  - id: counts-the-stores
    tone: plain
    text: <them> counts the stores and the dead, and thinks that <leader.first> has been careless with both.
  - id: does-the-recruiting
    tone: plain
    text: <them> recruited half of <us>, and knows the name of each one's mother. Will trade almost anything to get a prisoner back.
  - id: came-over
    tone: plain
    text: <them> came over from an enemy, and is given every dangerous errand as a test. Is tired of passing it.
  - id: elder-sibling
    tone: plain
    text: <them> is the elder cousin of <leader.first>, and was passed over. Obeys every order exactly, and never points out a mistake.
  - id: speaks-for-them
    tone: plain
    text: <them> does the talking to outsiders, and softens both what is said and what is answered. Two agreements now rest on things that nobody promised.
  - id: knows-the-paths
    tone: plain
    text: <them> leads the scouts, and is seldom under a roof. Trades news of the country fairly with anyone, so long as it goes both ways.
  - id: owes-a-life
    tone: plain
    text: <them> was carried out of a flood by <leader.first>, and cannot be bought. Would repay anyone else in the same way.
  - id: secret-family
    tone: plain
    text: <them> has a spouse and two children of whom <us> know nothing, and slips away to them at each new moon, unguarded.
  - id: wants-to-retire
    tone: plain
    text: <them> has chosen a plot of land, and is <price 200> short of it. Takes no risks, and no prisoners who would need watching.
  - id: true-believer
    tone: plain
    text: <them> believes in the aims of <us> more than <leader.first> does. Welcomes any evidence of backsliding.
  - id: trains-the-young
    tone: plain
    text: <them> trains the newcomers, and will not send them out unready. Has twice reported a sickness that did not exist.
  - id: failing-eyes
    tone: plain
    text: <them> is going blind, and hides it with the help of a child who whispers. Knows everyone by voice, and is not fooled by disguises.
  - id: skims-the-purse
    tone: plain
    text: <them> buys for <us>, and keeps one coin in ten. A carrier has found out, and <them.first> needs him frightened.
  - id: too-quick
    tone: plain
    text: <them> is the youngest ever raised so high, and accepts any challenge made before witnesses.
  - id: keeps-the-word
    tone: plain
    text: <them> has never broken a promise, and so is sent when <us> need to be believed. Is not told when they mean to cheat.
  - id: the-healer
    tone: plain
    text: <them> sets the bones of <us>, and hears what they say in fever. Treats enemies too, and lets them go if nobody is looking.
  - id: founders-child
    tone: plain
    text: <them> is the child of the one who led before <leader.first>. The old members stand when <them.he> comes in, and it has been noticed.
  - id: carries-the-messages
    tone: plain
    text: <them> carries the orders of <leader.first> by heart, and travels alone, by the same road every time.
  - id: lost-a-brother
    tone: plain
    text: <them> lost a brother on an errand for <us>, and was told that it was quick. Asks every traveller about it, and has heard two versions.
  - id: makes-things
    tone: plain
    text: <them> builds and mends whatever <us> need, and cares little what it is for. Would change sides for a harder problem.
  - id: does-what-is-needed
    tone: grim
    text: <them> does what <leader.first> prefers not to order, and keeps a knot in a cord for each. Means to show the cord to someone one day.
  - id: child-as-surety
    tone: grim
    text: <them> serves because <leader.first> has <them.his> daughter fostered somewhere. Is shown a lock of hair each year. The last was the wrong colour.
  - id: half-hanged
    tone: grim
    text: <them> was hanged once and cut down by <us>, and speaks in a whisper. Is working through the jury.
  - id: dying-and-hurried
    tone: grim
    text: <them> coughs blood, and wants to see the work finished. Will spend any number of lives to save a month.
  - id: the-slow-dose
    tone: grim
    text: <them> mixes the sleeping draught of <leader.first>, and makes it a little stronger every week.
  - id: survived-the-siege
    tone: grim
    text: <them> came out of a siege well fed. One other person knows how, and <them.first> asks after that person in every settlement.
  - id: sells-the-strays
    tone: grim
    text: <them> takes charge of those who wish to leave <us>, and sees them safely on their way. Has a chest full of their shoes.
  - id: a-day-ahead
    tone: wondrous
    text: <them> dreams each night of the next day's first stranger, and greets the party by name. Is frightened of anyone who was not in the dream.
  - id: heart-elsewhere
    tone: wondrous
    text: <them> gave <them.his> heart to <leader.first> for safe keeping, in a jar. Feels neither fear nor pity, and would like to remember why they mattered.
  - id: served-the-first
    tone: wondrous
    text: <them> has served every leader that <us> ever had, and looks thirty. Ages a year for each night spent away from them.
  - id: birds-report
    tone: wondrous
    text: <them> was nursed by crows, which still bring news and scraps. They tell only what can be seen from above.
  - id: rain-follows
    tone: wondrous
    text: A small rain falls on <them> at all times, even indoors, for a promise broken to a river. It stops while <them.he> tells a lie.
  - id: walked-out-of-a-hill
    tone: wondrous
    text: <them> walked out of a hill three centuries after going in, and joined <us> for want of anyone else. Knows the country as it was, with its doors.
  - id: two-places
    tone: wondrous
    text: The reflection of <them> comes and goes on errands for <us>, and may look out of any still water. While it is away, <them.he> cannot be woken.
  - id: the-three-spies
    tone: wry
    text: <them> was sent to spy on <us>, and has been promoted four times. No longer hears from the people who sent <them.him>, and is hurt.
  - id: agrees-with-the-last
    tone: wry
    text: <them> agrees wholeheartedly with whoever spoke last. <leader.first> takes care to walk <them.him> to the door.
  - id: writing-memoirs
    tone: wry
    text: <them> is writing a history of <us>, with every secret in it, and longs for someone to ask to read it.
  - id: plots-openly
    tone: wry
    text: <them> has been about to overthrow <leader.first> for sixteen years, and is waiting for better weather. The two dine together weekly.
  - id: fearsome-by-error
    tone: wry
    text: <them> owes a terrible reputation to a namesake, and has never had to fight. Will concede a great deal in private.
  - id: mother-of-the-leader
    tone: wry
    text: <them> was nursemaid to <leader.first>, and can still stop any council of <us> with a look. Favours visitors who wipe their feet.
stances:
  - id: old-ambush
    tone: plain
    kind: hostile
    text: <us> lost six people to <other> in one night, and know the names of those who were there.
  - id: stolen-purse
    tone: plain
    kind: hostile
    text: A treasurer of <us> fled to <other> with a year's takings. They have given back neither.
  - id: same-recruits
    tone: plain
    kind: hostile
    text: <us> and <other> recruit from the same few families. Brothers have come to blows, and both sides now go armed to weddings.
  - id: never-came
    tone: plain
    kind: hostile
    text: <us> once stood their ground on a promise of help from <other>, which never came. The messenger who lost the summons has told nobody.
  - id: informed-on
    tone: plain
    kind: hostile
    text: <other> swore evidence against <us>, and three were branded. <us> pay for anything that could be sworn in return.
  - id: the-one-spring
    tone: plain
    kind: hostile
    text: <us> dug a well that <other> now use and call their own. Each side cuts the other's rope.
  - id: returned-blind
    tone: grim
    kind: hostile
    text: <other> sent back an envoy of <us> without his eyes. He is given the best seat at every council, so that nobody speaks of peace.
  - id: shut-the-door
    tone: grim
    kind: hostile
    text: In a hungry year <other> shut their doors on the families of <us>. Those who lived through it take no prisoners.
  - id: felled-the-tree
    tone: wondrous
    kind: hostile
    text: <other> felled a tree in which the dead of <us> used to sing. The beams still do, and <us> mean to have every one back.
  - id: foretold-end
    tone: wondrous
    kind: hostile
    text: A voice from a cave, which has never been wrong, told <us> that <other> would bury them. They intend it to be a long time hence.
  - id: the-nickname
    tone: wry
    kind: hostile
    text: <other> coined a nickname for <us>, and it has caught on. Even their own recruits ask for them by it.
  - id: same-colours
    tone: wry
    kind: hostile
    text: <us> and <other> chose the same colours in the same week. Each has been attacked by the other's enemies, and neither will change.
  - id: watchers
    tone: plain
    kind: wary
    text: <us> keep a watcher near <other.seat>, and buy any word of what <other.leader> intends.
  - id: line-of-stakes
    tone: plain
    kind: wary
    text: <us> have agreed a boundary with <other>, and keep to it. They use outsiders for any business on the far side.
  - id: growing-too-fast
    tone: plain
    kind: wary
    text: <us> have no quarrel with <other>, but have counted their cooking fires two years running, and do not like the sum.
  - id: paid-late
    tone: plain
    kind: wary
    text: <us> did one piece of business with <other>, and were paid late and short. They will deal again, through a third party who holds the stakes.
  - id: knows-too-much
    tone: plain
    kind: wary
    text: <other.leader> knows where <us> keep their reserve, and has never mentioned it. <us> would like to know something in return.
  - id: unreturned-gift
    tone: plain
    kind: wary
    text: <other> sent <us> a handsome gift, and have asked for nothing. It is kept unopened, well away from the buildings.
  - id: exchanged-hostages
    tone: grim
    kind: wary
    text: <us> and <other> each hold a hostage from the other. The one with <us> has died of a fever, and they are looking for someone of the same height.
  - id: shared-pit
    tone: grim
    kind: wary
    text: <us> once helped <other> to fill a pit by night. Each is safe while the other is silent, and <us> have heard that someone is drinking.
  - id: dogs-kneel
    tone: wondrous
    kind: wary
    text: The beasts of <us> kneel whenever any of <other> go by. Until they learn why, <us> will neither fight them nor eat with them.
  - id: one-dream-between
    tone: wondrous
    kind: wary
    text: <us> have begun to dream the dreams of <other>, and suppose that it goes both ways. Their plans are now told only to those on night watch.
  - id: out-polite
    tone: wry
    kind: wary
    text: <us> suspect <other> of something, because of how pleasant they are. They are being pleasant back until they find out what.
  - id: spies-both-ways
    tone: wry
    kind: wary
    text: <us> have so many spies among <other> that they fear they may be responsible for some of the policy.
  - id: shared-roof
    tone: plain
    kind: friendly
    text: <other> nursed the sick of <us> through a bad season. Either will shelter the other's people.
  - id: married-in
    tone: plain
    kind: friendly
    text: A dozen of <us> have married among <other>. What is told to one at supper is known to the other within a week.
  - id: standing-trade
    tone: plain
    kind: friendly
    text: <us> get their salt and iron through <other>, and give warning of trouble in return. A load goes between them each month, lightly guarded.
  - id: ransom-paid
    tone: plain
    kind: friendly
    text: <other> once ransomed five of <us> without being asked. <us> dislike the debt, and will seize any chance to repay it.
  - id: learnt-together
    tone: plain
    kind: friendly
    text: The elders of <us> and <other> shared a prison, and still use its knocks as a password. Either will open to them.
  - id: lends-the-boats
    tone: plain
    kind: friendly
    text: <us> store their spare gear with <other>, and have never counted it. They treat a thief from either as a thief from both.
  - id: takes-the-unwanted
    tone: grim
    kind: friendly
    text: <other> take prisoners off the hands of <us>, and none has ever come back to complain. <us> are careful not to ask.
  - id: last-two-standing
    tone: grim
    kind: friendly
    text: <us> and <other> destroyed a third company between them, down to the servants. They meet on the day each year, and compare word of a survivor.
  - id: one-flame
    tone: wondrous
    kind: friendly
    text: The hearths of <us> and <other> were lit from one stroke of lightning. When either is in danger, the other's fire leans towards it.
  - id: swapped-names
    tone: wondrous
    kind: friendly
    text: Each of <us> has exchanged names with one of <other>, so that curses go astray. Each feels it when the namesake is hurt.
  - id: mistaken-admiration
    tone: wry
    kind: friendly
    text: <us> warmly support <other>, having entirely misunderstood their aims. A clear explanation would end it.
  - id: annual-match
    tone: wry
    kind: friendly
    text: <us> play <other> at skittles every year, and always win. They would go to war to preserve such opponents.
