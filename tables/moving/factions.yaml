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
    deed: Unable to find a scandal, <us> praise the ruler of <town> warmly and in public, every day for a month. Nobody could survive it.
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
    deed: <us> settle their debts in <town> with coin of their own making. The dies travel in the bedroll of <leader>.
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
    deed: <us> bring a fallen star to <town>, still singing, to draw a crowd that they can speak to. It sings lower when someone near it lies.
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
    deed: <us> have goods stuck at <town>, and turn out in strength to open its roads. They note who follows their carts through, and will ask a favour of each.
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
answers:
  - id: drive-out-garrison
    tone: plain
    needs: [take, hostile]
    deed: <us> arm the young people of <town> and open a gate by night. The garrison of <other> is driven out.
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
    deed: <us> send the garrison of <town> a forged order to withdraw, with thanks. Never having been thanked before, it goes.
    sign: <other> have marched out of <town.name> in excellent spirits, and are said to be asking one another why.
    effects: {free: <town>}
  - id: lend-a-watch
    tone: plain
    needs: [take, friendly]
    deed: <us> patrol the country round <town>, so that <other> can keep their strength inside. They were promised a third of the dues, and have seen none.
    sign: <us> are stopping travellers near <town.name>, and handing some over to <other>.
    effects: {roam: <town>}
  - id: supply-a-list
    tone: grim
    needs: [take, friendly]
    deed: <us> know <town> well, and give <other> the names of those who will resist. The ruler's is first. Three are there only because <leader> owes them money.
    sign: <other> are going from door to door in <town.name> with a list. They began by putting down its ruler.
    effects: {depose: <town>}
  - id: bless-the-keys
    tone: wondrous
    needs: [take, friendly]
    deed: <us> bring <other> a cock of red bronze for the highest roof of <town>. It crows when a weapon is drawn anywhere that it can see.
    sign: A bronze cock, the gift of <us>, turns its head on a roof in <town.name>. Nobody there has been able to draw a knife unnoticed.
  - id: shelter-the-fallen
    tone: plain
    needs: [depose, hostile]
    deed: <us> gather the friends of the fallen ruler of <town>, and take down all that they know of <other>. One more witness would make a case.
    sign: <us> say that <other> were behind the change of ruler in <town.name>, and are asking for witnesses.
  - id: undo-the-choice
    tone: plain
    needs: [depose, hostile]
    deed: <us> will have no ruler in <town> who owes the place to <other>. They pack a meeting, and force the choice to be made again.
    sign: <town.name> has lost a second ruler within the month. <us> stood at the back of the meeting with their arms folded.
    effects: {depose: <town>}
  - id: seize-in-the-confusion
    tone: grim
    needs: [depose, hostile]
    deed: <us> seize <town> before <other> can profit by its ruler's fall. Anyone who was seen to cheer is branded on the hand.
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
    deed: At the asking of <other>, <us> are the first to honour the new ruler of <town>. Among their gifts is a servant, who reports to both.
    sign: <us> have come to <town.name> with gifts for its new ruler, and the doubters have fallen quiet.
  - id: stop-the-appeal
    tone: plain
    needs: [depose, friendly]
    deed: <us> hold a road out of <town>, so that the old ruler's friends cannot send for help against <other>. One letter is still in the place, sewn into a saddle.
    sign: <us> have shut a road at <town.name> until the new ruler is settled. They burn any letter that they find.
    effects: {close: <town>}
  - id: rejoicing-supplied
    tone: wry
    needs: [depose, friendly]
    deed: To oblige <other>, <us> hire a crowd to rejoice at the change of ruler in <town>. It was engaged by the season, and has to be fed.
    sign: There is constant cheering in <town.name>, by people whom nobody knows. They have eaten prices up to double.
    effects: {dear: <town>}
  - id: clear-the-road
    tone: plain
    needs: [close, hostile]
    deed: <us> come to <town> at dawn with picks and spears, and undo the work of <other>. They leave only four to guard the road.
    sign: <us> have reopened the road at <town.name>, and invite everyone to use it.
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
    deed: <us> open the road at <town> by driving its beggars along it ahead of them, to find whatever <other> have left there.
    sign: The road at <town.name> is open, thanks to <us>. There are seven new graves beside it, and no beggars in the place.
    effects: {open: <town>}
  - id: wild-herd-called
    tone: wondrous
    needs: [close, hostile]
    deed: <leader> spends the one favour that the wild herds owe <us>. They pour down the road at <town> from dusk to dawn, and nothing of the work of <other> is left.
    sign: Horned beasts past counting ran through <town.name> in the night, and trod its road open. Not a pot was broken.
    effects: {open: <town>}
  - id: watch-the-bypaths
    tone: plain
    needs: [close, friendly]
    deed: People are slipping round the closed road at <town>, so <us> watch the bypaths for <other>. They keep what they confiscate.
    sign: <us> are turning back anyone who tries to leave <town.name> across country.
    effects: {roam: <town>}
  - id: sell-to-the-stranded
    tone: plain
    needs: [close, friendly]
    deed: Forewarned by <other> that the road would close, <us> bought all that <town> would run short of. The two share the takings.
    sign: With its road shut, <town.name> is paying double for everything. Only <us> have any stock.
    effects: {dear: <town>}
  - id: manage-the-queue
    tone: wry
    needs: [close, friendly]
    deed: <us> help <other> by organising those who wait at <town>. Places in the queue are now bought, sold and left in wills.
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
    deed: <us> raise a crowd in <town> against <other>. It cannot find them, and turns on the ruler who let prices rise.
    sign: There has been a bread riot in <town.name>, and its ruler is overthrown. Bread is no cheaper.
    effects: {depose: <town>}
  - id: hang-the-sellers
    tone: grim
    needs: [dear, hostile]
    deed: <us> march into <town> to end the dearth that <other> made. There is nothing to share out, so they hang the shopkeepers.
    sign: <us> hold <town.name>. Three traders hang from their own signs, and the shelves are as bare as before.
    effects: {take: <town>}
  - id: the-pot-lent
    tone: wondrous
    needs: [dear, hostile]
    deed: To shame <other>, <us> lend <town> their one treasure, a pot that fills for anyone who has eaten nothing since the last dawn. A child guards it.
    sign: In <town.name> the hungry are eating from a single pot, lent by <us>. Those with money find it empty, and still pay double.
  - id: keep-out-pedlars
    tone: plain
    needs: [dear, friendly]
    deed: High prices in <town> suit <other>, so <us> turn back the pedlars who are hurrying there. The goods are piling up in one ill-guarded barn.
    sign: <us> have closed a road at <town.name>, just as cheap food was coming along it.
    effects: {close: <town>}
  - id: buy-the-heirlooms
    tone: grim
    needs: [dear, friendly]
    deed: "<us> follow <other> into <town> and buy what the hungry will sell: tools first, then land, then years of service. The bonds are all in one satchel."
    sign: People in <town.name> are binding themselves to <us> for seven years, for a sack of meal.
  - id: explain-the-prices
    tone: wry
    needs: [dear, friendly]
    deed: <us> send a speaker to <town> to explain that <other> have made everyone's belongings twice as valuable. He needs an escort out.
    sign: A speaker sent by <us> has been on a roof in <town.name> for three days. The ladder is for sale, at double.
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
    deed: <us> sift the ruins of <town> for iron, and for anything that would tell against <other>. <leader> keeps one such thing back.
    sign: <us> are carting nails and hinges out of the ashes of <town.name>, and driving off those who used to own them.
  - id: green-over-the-ash
    tone: wondrous
    needs: [burn, friendly]
    deed: Sick at what their friends <other> have done, <us> sow <town> with seed that they had saved for a holier place. Each flower speaks the last words said where it grows.
    sign: The ashes of <town.name> are covered with white flowers, which murmur. <us> sowed them, and will not go near.
  - id: keep-the-roll
    tone: plain
    needs: [empty, hostile]
    deed: <us> trace the scattered households of <town>, and collect their keys against the day when <other> are made to answer. One family cannot be found.
    sign: <us> are asking on every road for people from <town.name>, and promising to bring them home.
  - id: lamps-in-the-windows
    tone: wondrous
    needs: [empty, hostile]
    deed: <us> ask the house spirits of <town> to stay, though the people are gone. They agree, and will let none of <other> cross a threshold.
    sign: Lamps are lit each dusk in empty <town.name>, and the steps are swept. <us> leave milk at the edge of the place.
  - id: strip-the-houses
    tone: plain
    needs: [empty, friendly]
    deed: By leave of <other>, <us> strip <town> of all that its people could not carry. They have found one cellar that is barred from within.
    sign: Doors and bedsteads from <town.name> are being sold off the carts of <us>.
  - id: report-all-well
    tone: wry
    needs: [empty, friendly]
    deed: To spare <other> embarrassment, <us> send six people to <town> to make it look inhabited whenever anyone passes.
    sign: Travellers say that <town.name> is not deserted after all, though the smith, the priest and the priest's wife have the same limp.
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
    deed: <us> answer for <town> by seizing a messenger of <other>, and sending back the hand with the message still in it. The messenger lives, and knows the passwords.
    sign: <us> have maimed a messenger of <other>. They say that it is for <town.name>, and is only the first payment.
  - id: swear-in-public
    tone: plain
    needs: [friendly]
    never: [free, open, roam]
    weight: 0.5
    deed: <leader> declares that <other> did right at <town>, and pledges <us> to their defence. The rank and file were not asked, and some want a way out.
    sign: <us> have sworn to stand by <other> over what happened at <town.name>.
  - id: claim-the-credit
    tone: wry
    needs: [friendly]
    never: [free, open, roam]
    weight: 0.5
    deed: <us> let it be known that what <other> did at <town> was really their idea. The friendship is under some strain.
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
    deed: <us> bury food round <town> for the bands of <other>, each cache under three stones in a row. A herder has learnt the sign.
    sign: <us> are buying hard bread in <town.name>, far more than they can eat, and carrying it out into the country.
  - id: point-out-the-houses
    tone: grim
    needs: [roam, friendly]
    deed: <us> chalk the doors of those near <town> who have spoken against <other>, whose bands do the rest. The chalk can be rubbed off, or copied.
    sign: Chalk marks are appearing on lonely houses round <town.name>. Two that were marked now stand empty.
  - id: lend-the-owls
    tone: wondrous
    needs: [roam, friendly]
    deed: <us> ask the owls round <town> to serve <other> as sentries. One follows any party that moves by night, and will keep silent for a gift of meat.
    sign: The owls near <town.name> have begun to call out numbers. <other> always know how many are coming.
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
