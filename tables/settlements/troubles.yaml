troubles:
  - id: graves-emptied-simple
    tone: grim
    text: Three graves have been emptied, and a friendless lad is to hang for it <due>. The real trail, which the accusers have not dared follow, leads to <lair>, <lair.way>. His family offers <coins 120> for proof.
    cast: {lair: lair man-eater}
    outcomes:
      - {when: The true grave robbers are proved, now: 'The lad is free, and will carry the party''s bags anywhere. His accusers take turns to guard the graves against <lair>, and are badly frightened.'}
      - {when: The lad is got away by stealth, now: 'The gallows stands unused, and the lad''s family is shunned in his place. Graves are still being emptied, and people say that he comes back to do it.'}
    deadline: {days: 6, now: 'A lad was hanged for robbing graves, and his own was emptied the next night. The trail leads to <lair>. His family will not let it be forgotten.', news: 'They hanged a grave robber at <town>, and the robbing has not stopped.'}
  - id: week-goat-staked
    tone: wry
    text: Every week a goat is staked out for <lair>, and the goats are running out. None ever got there; <local>, who takes them, has a fine herd in a hidden pen. Exposing this earns <coins 60> and ten goats.
    cast: {lair: lair, local: person}
    outcomes:
      - {when: The hidden herd is exposed, now: '<local> is staked out on the common every market day, with a bell on. No goats go to <lair>, who have never noticed any difference.'}
      - {when: 'The party keeps the secret, for a share', now: Goats are now bought from <local> to be staked out for <lair>. It is the same goat each week. The party may draw cheese and pack animals at will.}
  - id: dowry-chest-brides
    tone: wry
    text: The dowry chest of six brides was dropped by a carrier fleeing <lair>, <lair.way>. It lies in plain view a bowshot from the den, and weighs as much as a man. The brides offer <coins 150>, and seats at every wedding.
    never: [hamlet]
    cast: {lair: lair}
    promises: {lair: "A painted dowry chest (H) lies in plain view, a bowshot from the den."}
    outcomes:
      - {when: The chest is brought home, now: 'Six marriages have been made, and the party has six spare beds here. Each household is hurt if another''s is chosen.'}
      - {when: The party keeps the dowries, now: 'Six unmarried women have taken up the crossbow together. They practise daily, on straw figures dressed like the party.'}
  - id: children-dare-other
    tone: plain
    text: Children dare each other to touch the entrance of <dungeon>, <dungeon.way>. The last to go, <local>, ran away, and is hiding for shame in a hollow a bowshot from it. The parents offer <coins 100>, and assume the worst.
    cast: {dungeon: dungeon, local: person}
    outcomes:
      - {when: The child is brought home, now: '<local> is home, and follows the party about. From the hollow <local.he> saw all that went in and out of <dungeon>, and can tell the hours.'}
      - {when: The child is helped to touch the entrance first, now: '<local> leads the children here, and has forbidden the game. They will watch any door or stranger for the party.'}
  - id: sick-dream-same
    tone: grim
    text: The sick all dream of the same doorway, and wake weaker. It is the entrance of <dungeon>, <dungeon.way>, from which <local> took a stone to mend the bread oven. Carrying it back, still hot, ends the sickness and earns <coins 140>.
    cast: {dungeon: dungeon, local: person}
    outcomes:
      - {when: The stone is carried back, now: 'The sick are on their feet. Each can still draw the doorway of <dungeon> from memory, and the first room behind it. <local> is refused bread.'}
      - {when: The stone is broken or thrown away, now: 'Nobody sickens now but <local>, who dreams for all of them, and wakes knowing what has moved in <dungeon>.'}
  - id: outlying-plots-abandoned
    tone: plain
    text: The outlying plots have been abandoned since huge tracks appeared there. They are blamed on <beast>, but <local> fakes them to buy land cheaply. The owners would give <coins 150> for proof.
    cast: {local: person, beast: great-lair}
    outcomes:
      - {when: The tracks are shown to be false, now: 'The plots are worked again, and <local> labours on them unpaid. Nobody here will now believe any report of <beast>, however true.'}
      - {when: <local> is made to sell the land back quietly, now: 'The owners have their plots, and think that the party drove off <beast>. <local> keeps the carved feet, and will lay a false trail on request.'}
  - id: sworn-kill-eleven
    tone: grim
    text: <local> sets out <due> to kill <beast>, and nine youngsters have sworn to follow. They have pitchforks and one helmet between them. Their parents offer <coins 200> to whoever stops them, or gets there first.
    never: [hamlet]
    cast: {local: person, beast: great-lair}
    outcomes:
      - {when: The youngsters are stopped, now: 'Nine youngsters are alive and bitter. <local> drills them behind a barn, and they would follow anyone who promised them <beast>.'}
      - {when: The party kills the beast first, now: 'A piece of the carcass is nailed over the gate. The parents refuse the party nothing; <local>, who had a brother to avenge, will not speak to them.', effects: {clear: <beast>}}
    deadline: {days: 5, now: '<local> led nine youngsters against <beast>, and two came back. One has the helmet. The other knows where it sleeps, and cannot stop telling.', news: 'Some youngsters from <town> went after a monster with pitchforks, and two came home.', effects: {kill: <local>}}
  - id: seed-grain-bought
    tone: plain
    text: The seed grain bought from <other> was boiled, and people are sharpening scythes for a visit. Their own buyer, <local>, bought spoiled stock and kept the difference. The seller's receipt would prove it, and is worth <coins 100> to keep the peace.
    cast: {other: settlement, local: person}
    outcomes:
      - {when: The buyer's fraud is proved, now: 'The house of <local> has been sold for good seed, and <other> has lent the rest. Both places trust the party to judge a bargain.'}
      - {when: 'Fresh seed is found, and nobody blamed', now: 'The fields are sown late. People still spit at the name of <other>, and <local> still does the buying, and knows what the party knows.'}
  - id: child-fell-sick
    tone: grim
    text: A child who fell sick on a visit to <other> was buried there, and now stands each night at her mother's window, dusty from the walk. Fetching the coffin home gives her rest, and earns <coins 150>. The sexton there wants <price 30>.
    cast: {other: settlement}
    outcomes:
      - {when: The coffin is brought home, now: 'The girl lies under her mother''s window, and walks no more. The mother washes the feet of any traveller, and keeps a room for the party.'}
      - {when: The mother moves to be near the grave, now: 'The mother has gone to <other>, and left the party her house. A child''s dusty footprints stop at its window, and have not been added to.'}
  - id: bought-debt-place
    tone: plain
    text: <local> has bought up every debt in the place, in the name of <faction>, and is taking tools and beds as interest. Half the notes are forged, and <faction.leader> knows nothing of it. The debtors offer <coins 200> to have a complaint carried to <faction.seat>.
    cast: {faction: faction, local: person}
    outcomes:
      - {when: The complaint reaches <faction.leader>, now: 'Tools and beds have been handed back. <local> has been cast off by <faction>, who hold the honest half of the debts, and are thought fair.'}
      - {when: The notes are stolen or burnt, now: 'Nobody here owes anything that can be proved. <local> has reported it to <faction> as a rising, and given the party''s names.'}
  - id: someone-tells-everything
    tone: plain
    text: Someone tells <faction> everything said here, and neighbours suspect each other. The informer is <local>, aged nine, who is paid in sweets and leaves drawings at <mark>. Ending it gently earns <coins 80> and every door open.
    cast: {faction: faction, local: person, mark: landmark}
    outcomes:
      - {when: The child is gently stopped, now: 'The neighbours talk again, and never learnt who it was. <local> draws for the party now, and misses nothing that happens in the street.'}
      - {when: The child is given false news to pass on, now: 'Whatever the party tells <local> is left at <mark>, and believed by <faction> within a week. It will serve until one lie is caught.'}
  - id: dead-staying-buried
    tone: grim
    text: The dead are not staying buried; they get as far as the gate and stand pointing. <local> sold their grave goods to a pedlar, who hid the sack at <mark>. Bringing it home lays them, and earns <coins 130>.
    cast: {local: person, mark: landmark}
    promises: {mark: "A pedlar's sack is hidden here, under brushwood. It is full of grave goods from <town>."}
    outcomes:
      - {when: The grave goods are brought home, now: 'The dead lie quiet, each with its own. <local> has been made to sleep in the graveyard as its watchman, and is sometimes told things.'}
      - {when: The party keeps the sack, now: 'The dead stand at the gate each night, and turn slowly to point wherever the party is. Anyone who wants to find them need only look.'}
  - id: money-next-years
    tone: plain
    text: The money for next year's seed is gone. <local>, who had charge of it, buried it at <mark>, <mark.way>, for fear of robbers, then took a knock on the head and can only draw the place. Finders keep <coins 100> of <coins 400>.
    cast: {local: person, mark: landmark}
    promises: {mark: "The seed money of <town> is buried here, under a turf that has gone yellow."}
    outcomes:
      - {when: The money is dug up and returned, now: 'The seed is bought, and one strip is sown in the party''s name. <local> is mending, and draws very exact pictures of anywhere once visited.'}
      - {when: The party keeps it all, now: 'Half the fields lie unsown. <local> is called a thief, and still draws <mark> on every wall, where someone has now found a fresh hole.', effects: {dear: <town>}}
  - id: trusted-healer-went
    tone: plain
    text: A trusted healer, <local>, went to gather moulds at the mouth of <dungeon>, <dungeon.way>, and a fever has broken out since. <local.first> is camped there with a broken ankle, and the only stock of the cure. Fetching both earns <coins 110> and free doctoring.
    cast: {dungeon: dungeon, local: person}
    promises: {dungeon.door: "<local>, a healer, is camped by the entrance with a broken ankle and a box of medicine."}
    outcomes:
      - {when: The healer and the cure are fetched, now: 'The fever is over. <local> walks with a stick, doctors the party for nothing, and needs someone else to gather moulds at <dungeon>.'}
      - {when: Only the medicine is brought back, now: 'The fever is over. <local> crawled home long afterwards, lame for life, and will treat anyone but the party.'}
  - id: dogs-howl-night
    tone: plain
    text: Dogs howl all night and tempers are fraying. <local> is secretly rearing an orphaned <lair.one> under the floor, taken from <lair.place>. Getting it home alive earns <coins 70>, and its kin may remember.
    cast: {local: person, lair: lair beast}
    outcomes:
      - {when: The orphan is returned to its kin, now: 'The dogs are quiet. <local> walks out to <lair.place> weekly, and is not harmed; nor is anyone who wears <local.his> old coat.'}
      - {when: The neighbours agree to let it stay, now: 'A half-grown <lair.one> is chained outside the house of <local>, and obeys nobody else. No thief comes near. Its kin have begun to.'}
  - id: carriers-refuse-come
    tone: plain
    text: Carriers refuse to come, and flour and iron are running short. They blame <lair>, but are really holding out for double rates. Traders offer <coins 160> to remove the excuse, or to bring one wagon in from <other>.
    cast: {lair: lair, other: settlement}
    never: [islet]
    outcomes:
      - {when: A wagon is brought through, now: 'The carriers are back at the old rates, for fear of losing the trade. Shopkeepers serve the party first; no carrier will give them a lift.'}
      - {when: The den is emptied, now: 'With no excuse left, the carriers have asked openly for more, and got half. Wagons leave weekly for <other>, and the party rides free.', effects: {clear: <lair>}}
  - id: fortune-teller-named
    tone: plain
    text: A fortune-teller says that <beast> will destroy the place <due>, and people are selling up. The buyer, <local>, paid for the prophecy. Anyone who watches the den, <beast.way>, and shows that it is not stirring earns <coins 180>.
    cast: {beast: great-lair, local: person}
    outcomes:
      - {when: The prophecy is shown to be bought, now: 'The sales are undone, and <local> has left by night. The fortune-teller, who sometimes sees truly, is now believed by nobody and reads for the party free.'}
      - {when: The beast is killed, now: 'People have stayed, and say that the party turned fate aside. <local> holds six houses bought for a song, and will not sell them back.', effects: {clear: <beast>}}
    deadline: {days: 12, now: 'The day passed, and <beast> never came. <local> owns half the houses, and lets them to those who sold them.', news: Half of <town> sold up for fear of a monster that never came.}
  - id: half-able-bodied
    tone: wry
    text: Half the able-bodied have gone to dig outside <dungeon>, and the work at home is undone. <local>, who sells shovels, planted the nugget that started it. Those left behind offer <coins 120> to get them back before they try going inside.
    cast: {dungeon: dungeon, local: person}
    promises: {dungeon.door: "Twenty people from <town> are digging for gold outside, with new shovels. They have found none."}
    outcomes:
      - {when: The diggers are brought home, now: 'Everyone is back at work, with a very good shovel. <local> has been made to buy the spares, and lends them to the party by the dozen.'}
      - {when: The diggers are set to some real use, now: 'Twenty people from here camp at <dungeon>, and will shift any rubble that the party points at. <local> has gone into wheelbarrows.'}
  - id: families-barricaded-street
    tone: wry
    text: Two families have barricaded the street, each sure that the other has murdered its child. The pair are married and keeping a shop in <other>, and are afraid to write. Each family would pay <coins 70> for the truth.
    never: [hamlet]
    cast: {other: settlement}
    outcomes:
      - {when: The families are told the truth, now: 'The barricade is down, and both families are united in fury at the shop in <other>. The couple give the party credit, and ask them to stay for visits.'}
      - {when: The couple are brought home, now: 'The pair keep shop in the barricade, that being the only neutral ground. Each family buys lavishly to shame the other, and the party pays cost.'}
  - id: dragged-off-crawled
    tone: grim
    text: <local> was dragged off by <lair>, <lair.way>, and crawled home, and now goes out each night to leave a gate or shutter open for them. The family knows, and offers <coins 150> to have the den emptied before the neighbours find out. That breaks the hold.
    cast: {lair: lair, local: person}
    outcomes:
      - {when: The den is emptied, now: '<local> sleeps through the night, but still lays an extra place at meals. The family will hide the party from anyone.', effects: {clear: <lair>}}
      - {when: The neighbours are told, now: '<local> is kept chained in a cellar, and howls whenever <lair> are near. The watch finds it useful. The family does not forgive the party.'}
  - id: far-pasture-must
    tone: wry
    text: The far pasture must be walked round yearly, or it passes to <other>. Its bounds run by the den of <lair> because a bribed surveyor moved a stone. Escorting three elders and a drummer round earns <coins 140>.
    cast: {other: settlement, lair: lair}
    never: [islet]
    outcomes:
      - {when: The bounds are walked, now: 'The pasture is safe for a year, and the party is down to do it again. The drummer, who never missed a beat, is for hire.'}
      - {when: The stone is put back, now: 'The bounds run well clear of the den, which turns out to belong to <other>. People here send complaints about it weekly.'}
  - id: coins-turning-soft
    tone: wondrous
    text: Coins here are turning soft and grey, one purse after another. The rot spreads from a single coin that <local> picked up at <dungeon>. Throwing it back over the threshold restores the rest, and earns a grateful <coins 200>.
    cast: {local: person, dungeon: dungeon}
    outcomes:
      - {when: The coin is thrown back, now: 'The money is hard again, but every piece has a grey thumbprint. Such coins grow warm near anything cursed, and shopkeepers test the party''s finds with them.'}
      - {when: The coin is carried off elsewhere, now: 'The rot has stopped, but what was soft stays soft. People here trade by notched sticks, and will not touch metal from <dungeon>.'}
  - id: baby-born-year
    tone: wondrous
    text: Every baby born this year has the same face. <local> made a careless wish at <mark> to see a dead sweetheart again, and must be taken there to unsay it, but does not want to. The mothers offer <coins 120>.
    cast: {local: person, mark: landmark}
    never: [hamlet]
    outcomes:
      - {when: The wish is unsaid, now: 'The babies have their own faces. <local> can no longer remember the sweetheart''s, and would give anything for a likeness.'}
      - {when: The mothers are persuaded to bear it, now: 'A dozen infants share one face, and each knows what the others see. <local> is nurse to them all, and has never been so happy.'}
  - id: sleepwalkers-leave-nightly
    tone: grim
    text: Sleepwalkers leave nightly, all heading for <dungeon>, and have to be roped to their beds. Each has drunk from a cup that <local> found there and gave to the shrine. Smashing it on that doorstep earns <coins 160>.
    cast: {dungeon: dungeon, local: person}
    outcomes:
      - {when: The cup is smashed on the doorstep, now: 'The ropes are off the beds. Those who drank still turn in their sleep to face <dungeon>, and cry out together when anything dies there.'}
      - {when: 'The sleepwalkers are let go, and followed', now: 'Seven sleepers went into <dungeon>, through a wall that opened for them. Their families have the cup locked up, for anyone willing to drink and go after.'}
  - id: stoned-poisoning-cattle
    tone: grim
    text: <local> is to be stoned <due> for poisoning cattle. The beasts really sicken from licking a block of blue mineral, sold as a tonic by a dealer now in <other>. Bringing the dealer back earns the prisoner's savings, <coins 130>.
    cast: {local: person, other: settlement}
    outcomes:
      - {when: The true cause is shown, now: 'The cattle are mending. <local> lives among neighbours who had picked out their stones, and would gladly leave with the party. The blue block is a fair poison.'}
      - {when: The prisoner is got away, now: '<local> is gone, and the cattle still sicken. People say that it is a parting curse, and are looking for whoever helped.'}
    deadline: {days: 6, now: '<local> lies under the stones. The cattle still lick their blue block and still die, and the neighbours have begun to watch an old woman.', news: 'They stoned a cattle poisoner at <town>, but the beasts go on dying.', effects: {kill: <local>}}
  - id: recruiters-got-fourteen
    tone: plain
    text: Recruiters for <faction> got fourteen people drunk and marched them off to <faction.seat>. Most are the only workers in their households. The families offer <coins 15> a head to have them back, by purchase or by night.
    never: [hamlet]
    cast: {faction: faction}
    outcomes:
      - {when: The fourteen are bought back, now: 'The workers are home, and <faction> think the party good for money. The fourteen can describe every door and sentry at <faction.seat>.'}
      - {when: The fourteen are stolen back, now: 'Fourteen deserters work the fields with one eye on the way in. Every house has a hiding place from <faction>, which the party may use.'}
  - id: both-promised-years
    tone: plain
    text: Both <faction> and <faction.rival> have been promised this year's entire harvest. <local> took a deposit from each and spent it on medicine for the neighbours. Getting either side to withdraw before they collect, <due>, earns <coins 220>.
    cast: {faction: faction, local: person}
    outcomes:
      - {when: One side withdraws, now: 'The harvest has gone to a single buyer. <local> is working off the other''s deposit, and is fed by a different neighbour each night.'}
      - {when: The deposits are repaid, now: 'The harvest stays here. Both <faction> and <faction.rival> deal elsewhere, and <local> keeps a shelf of medicine for the party.'}
    deadline: {days: 14, now: '<faction> and <faction.rival> came on the same morning, and fought over the barns. What was not carried off was trampled. <local> is in hiding.', news: Two lots of armed men came for the one harvest at <town>., effects: {dear: <town>}}
  - id: toolmaker-took-payment
    tone: plain
    text: A toolmaker, <local>, took payment from half the households and vanished. <local.first> is at <mark>, drinking, having lost the use of one hand and told no one. Bringing <local.him> home to teach earns <coins 60> and free repairs.
    cast: {local: person, mark: landmark}
    promises: {mark: "<local>, a toolmaker with one useless hand, sits here drinking."}
    outcomes:
      - {when: The toolmaker comes home to teach, now: '<local> sits by the forge, sober, directing three apprentices. The debts are being worked off, and the party''s gear is mended free.'}
      - {when: The toolmaker is dragged back to pay, now: 'The forge has been sold to repay the households. <local> begs outside it, and can still tell at a glance who made any blade or lock.'}
  - id: old-treaty-must
    tone: wry
    text: An old treaty with <lair>, <lair.way>, must be renewed in person <due>, or the raids resume. The envoy has died without passing on the ceremony, which was only to take a cheese and listen. A fresh peace earns <coins 150>.
    cast: {lair: lair talks}
    outcomes:
      - {when: The treaty is renewed, now: 'There is peace with <lair>, who talked for six hours. One of the party is now the envoy, for life, and is expected yearly with a cheese.'}
      - {when: The den is wiped out, now: 'No treaty is needed. The treaty cheese goes on being made, since nobody has the authority to stop it, and travellers are pressed to take some.', effects: {clear: <lair>}}
    deadline: {days: 20, now: 'The raids have resumed. <lair> take nothing but cheese, and shout their grievances through the shutters until dawn.', news: 'The old peace at <town> has lapsed, and the dairies are under guard.'}
  - id: stolen-goods-keep
    tone: wry
    text: Stolen goods keep turning up in honest people's beds, and fights follow. <local> is planting them, to keep the watch busy on the nights when supplies go out to <lair>. Catching the cart earns <coins 140>.
    never: [hamlet]
    cast: {local: person, lair: lair talks}
    outcomes:
      - {when: The cart is caught, now: '<local> is in the stocks, and everyone has their own spoons back. <lair> have paid in advance, and keep sending polite notes.'}
      - {when: The party takes over the run, now: 'The beds are left alone. A cart goes out weekly to <lair>, who know the party as the grocers and let them walk straight in.'}
  - id: bounties-emptied-common
    tone: wry
    text: Bounties on <lair.many> have emptied the common purse, yet there are as many as ever. <local> steals the same trophies back from the store each week. The real den is <lair.place>, <lair.way>. Ending either nuisance earns <coins 100>.
    never: [hamlet]
    cast: {lair: lair, local: person}
    outcomes:
      - {when: The trophy fraud is stopped, now: 'Trophies are now stamped on receipt. <local> is in the stocks, and the treasurer sniffs anything that the party brings in.'}
      - {when: The real den is emptied, now: '<local> brought in the usual trophies the week after, and was asked where from. The purse is recovering, and the party dines from it.', effects: {clear: <lair>}}
  - id: shrines-lamp-gone
    tone: wondrous
    text: The shrine's lamp has gone out, and the newly dead cannot find their way and linger by their beds. <local> let it die, and dares not say so. It must be relit with fire kindled at <mark>, and carried home burning. That earns <coins 90>.
    cast: {local: person, mark: landmark}
    outcomes:
      - {when: The lamp is relit, now: 'The dead have gone on, in single file. <local> tends the lamp without sleeping, and gives the party a flame from it, which any ghost will follow.'}
      - {when: The party leads the dead to the place itself, now: 'The shrine stays dark. Each new ghost is now walked to <mark> by <local>, who hears their last secrets on the way.'}
  - id: treasure-map-tearing
    tone: wry
    text: A treasure map is tearing the place apart, as five households each hold a piece and burgle the rest. Joined, it merely shows the way to <dungeon>, <dungeon.way>. Whoever gets them to one table is offered <coins 50> and the job of going.
    cast: {dungeon: dungeon}
    outcomes:
      - {when: The pieces are joined, now: 'The map to <dungeon> hangs in a frame with five locks. Each household expects a fifth of whatever comes out, and meets the party at the gate.'}
      - {when: The party makes off with the pieces, now: 'Five households are friends at last, and have pooled their considerable skill in burglary to get their map back from the party.'}
  - id: people-leaving-food
    tone: plain
    text: People are leaving food out for a ghost that weeps in the granary, and stores are low. It is really <local>, sole survivor of a company that went into <dungeon>. Coaxing the wretch out earns <coins 60> and a true account of the first two rooms.
    cast: {local: person, dungeon: dungeon}
    outcomes:
      - {when: The survivor is coaxed out, now: '<local> sweeps the granary, and sleeps with a lamp. <local.first> will draw two rooms of <dungeon> for anyone, and begs them not to enter the third.'}
      - {when: The survivor is driven off, now: 'The stores last, and the weeping has stopped. <local> has been seen near <dungeon>, calling five names at the door.'}
  - id: letters-those-moved
    tone: wry
    text: Letters from those who moved to <other> have stopped, along with the money in them. <local>, the carrier, has been dumping the bag at <mark> rather than finish the walk. The backlog holds <coins 300>, a third of it offered as reward.
    cast: {other: settlement, local: person, mark: landmark}
    promises: {mark: "Five carrier's bags are stuffed out of sight here, full of letters for <town>."}
    outcomes:
      - {when: The letters are delivered, now: 'A year''s news has arrived at once, and three engagements are off. <local> now walks to <other> with an escort of aunts, and takes the party''s post free.'}
      - {when: The party keeps the money, now: 'People here have disowned their ungrateful children in <other>. <local> knows who emptied the bags, and would like a little something monthly.'}
  - id: lottery-choose-someone
    tone: grim
    text: A lottery will choose someone <due> to be sent to <beast>. <local> invented the custom, sells exemptions, and sells the loser to slavers. Those too poor to buy one have scraped up <coins 90> to see it stopped.
    cast: {beast: great-lair, local: person}
    outcomes:
      - {when: The lottery is exposed, now: 'The urn is broken, and <local> has been sent to <beast> on foot. A ledger shows where five earlier losers were sold, and their families want them back.', effects: {kill: <local>}}
      - {when: The beast is killed, now: 'There is no more lottery. <local> is still respected, and still owes the slavers one head, which may be a hireling of the party''s.', effects: {clear: <beast>}}
    deadline: {days: 10, now: 'The lot fell on a widow''s only son, who was led away at night by <local>. Cart tracks leave the path well short of the den. Exemptions have doubled.', news: '<town> has drawn lots again, and sent a young man to the monster.'}
  - id: half-watch-resigned
    tone: plain
    text: Half the watch has resigned, after seeing lights advance from the direction of <dungeon>. The lights are smugglers led by <local>, who find the reputation useful. Unmasking them earns <coins 120>; joining them pays <coins 20> a trip.
    never: [hamlet]
    cast: {dungeon: dungeon, local: person}
    outcomes:
      - {when: The smugglers are unmasked, now: 'The watch is back, ashamed and very strict. <local> has fled to <dungeon>, and knows whom to thank.'}
      - {when: The party joins the smugglers, now: 'The lights still walk, and the watch stays indoors. <local> will bring anything in or out unseen, the party included.'}
  - id: founding-charter-lost
    tone: wry
    text: The founding charter is lost, and a claimant is coming <due> to turn everyone into serfs. <local> pawned it in <other>, where it has been made into a lampshade, still legible. Recovering it in time earns <coins 200>.
    cast: {local: person, other: settlement}
    outcomes:
      - {when: The charter is recovered, now: 'The claimant was shown the lampshade, and withdrew. It hangs in the hall, and is lit for lawsuits. The party''s names have been added round the rim.'}
      - {when: The claimant is scared or bought off, now: 'Everyone is free, so long as nobody asks. <local> is forging a new charter, and will put in any privilege that the party fancies.'}
    deadline: {days: 14, now: 'Everyone here is a serf, and is being very bad at it on purpose. The claimant has taken the ruler''s chair, and would sell up cheaply.', news: The people of <town> have turned out to belong to somebody., effects: {depose: <town>}}
  - id: hunters-come-home
    tone: plain
    text: Hunters come home with nothing and have begun accusing each other of witchcraft. The game has been scared off by <lair>, <lair.way>, as <local> knows but cannot say without admitting to poaching. Shifting them earns <coins 130> and a month's meat.
    never: [tropical]
    cast: {lair: lair, local: person}
    outcomes:
      - {when: The den is emptied, now: 'The game is back, and the accusations are not mentioned. <local> leaves a haunch wherever the party lodges, and knows every covert for miles.', effects: {clear: <lair>}}
      - {when: The poacher is brought to speak, now: 'The hunters go the other way now, well clear of <lair>. <local> has been fined a bow, and will guide anyone who lends one.'}
  - id: took-youngsters-torchbearers
    tone: grim
    text: <party> took three youngsters from here as torchbearers against <lair>, <lair.way>, and came back without them. Two are dead. The third is alive in a cleft near the den, with a crushed foot and water for <due.left>. The families offer <coins 150>.
    never: [hamlet]
    cast: {party: party, lair: lair}
    outcomes:
      - {when: The torchbearer is brought home, now: 'The survivor goes on a crutch, and tells everyone how <party> ran and took the light with them. No youngster here will hire out, except to the rescuers.'}
      - {when: Only the bodies are brought home, now: 'Three graves lie in a row. The families have sworn against <party>, and will feed and arm anyone who is hunting them.'}
    deadline: {days: 4, now: 'The third torchbearer died in the cleft, after scratching the names of <party> on the rock. The families have learnt them by heart.', news: Three youngsters hired out of <town> to carry torches are all dead.}
  - id: stranger-died-gate
    tone: grim
    text: A stranger died at the gate, and everyone who shared out his belongings is going numb from the feet up. His last words asked for burial at <mark>. Taking him there, with everything restored, cures them and earns <coins 120>.
    cast: {mark: landmark}
    outcomes:
      - {when: He is buried with all his goods, now: 'The stranger lies at <mark>, and the numbness has gone, but for a limp that marks each of the sharers. No traveller''s pack is ever touched here.'}
      - {when: 'He is buried, but something is kept back', now: 'All have recovered but one, who sits like stone to the waist and will not say what was kept, or where.'}
  - id: prize-bull-herd
    tone: wry
    text: The prize bull, on which every herd depends, has broken out and settled within sight of <lair>, <lair.way>. So far they have let him be. He follows only <local>, who is eighty and must be carried. His return earns <coins 110>.
    cast: {lair: lair, local: person}
    never: [islet]
    promises: {lair: "A prize bull with a ring in its nose grazes within sight of the den."}
    outcomes:
      - {when: The bull is led home, now: 'The bull is back at work. <local> enjoyed the outing, has kept the carrying chair, and wants to know where the party is going next.'}
      - {when: The cows are taken to the bull, now: 'The herds graze within sight of <lair>, who are afraid of him. Travellers who keep close to the bull pass in safety.'}
  - id: came-back-cough
    tone: grim
    text: <local> came back from <other> with a cough, and has been nailed into a house by the neighbours, with two children. They mean to burn it <due>. A letter from the healer who saw <local.him> there would prove that it is only dust on the lungs, and earns <coins 140>.
    never: [hamlet]
    cast: {local: person, other: settlement}
    outcomes:
      - {when: The healer's letter is brought, now: 'The boards are off. <local> coughs on, and keeps the nails in a jar on the sill for the neighbours to see. The party has a home there.'}
      - {when: The family is got out by stealth, now: 'The neighbours burnt an empty house, and do not know it. <local> and the children are in <other>, under a name that only the party knows.'}
    deadline: {days: 6, now: 'The house has been burnt, with <local> in it. The children were pushed out through the roof, and nobody will take them in. Neither has a cough.', news: They have burnt a plague house at <town>., effects: {kill: <local>}}
  - id: preacher-persuaded-half
    tone: wry
    text: A preacher, <local>, has persuaded half the place to stop working and await a golden host from <dungeon>. <local.first> honestly believes it, having never been there. The other half offers <coins 130> to have the preacher shown round and brought back alive.
    cast: {dungeon: dungeon, local: person}
    outcomes:
      - {when: The preacher is shown round and survives, now: 'Everyone is back at work. <local> now preaches that nothing good will ever come out of <dungeon>, and blesses those going in, with real feeling.'}
      - {when: The party comes back laden with gold, now: 'The party has been identified as the golden host. <local> and thirty followers await their orders, and will do anything except work.'}
  - id: house-dropped-old
    tone: grim
    text: A house has dropped into an old mine, and knocking still comes from the hole now and then. The air will last <due.left>. <local>, who sold the plot knowing this, says that it is only timbers. Two people live, thirty feet down. Digging takes a day and <check str>, and earns <coins 120>.
    never: [hamlet, wet]
    cast: {local: person}
    outcomes:
      - {when: The two are dug out, now: 'The two survivors have been given the house of <local>, who lives in a shed. They saw a worked passage down there, and a light going away along it.'}
    deadline: {days: 2, now: 'The knocking has stopped, and <local> has had the hole filled. The plot is for sale again. At night the knocking comes from under <local.his> own floor.', news: A house at <town> has sunk into the ground with two people in it.}
  - id: fires-break-noon
    tone: plain
    text: Fires break out at noon in locked rooms, and a foreign tinker is being blamed. The cause is the fashionable bull's-eye glass sold by <local>, who has guessed and is quietly packing. Proving it earns <coins 90> and the tinker's mule.
    never: [hamlet]
    cast: {local: person}
    outcomes:
      - {when: The glass is shown to be the cause, now: 'The bull''s-eye panes are stacked in a cellar, and one will light tinder on any bright day. <local> is rebuilding roofs. The tinker speaks well of the party on every road.'}
      - {when: The tinker is got safely away, now: 'The fires go on, and are called the tinker''s curse. <local> has left with a full purse and a cartload of glass for the next market.'}
  - id: dozen-people-begun
    tone: grim
    text: A dozen people have begun to dance and cannot stop, and two have died of it. The rest can last <due.left>. Their flour is mouldy; <local>, who sold it, knows, and eats only porridge. Finding the cause earns <coins 100>.
    cast: {local: person}
    outcomes:
      - {when: The flour is found out, now: 'The dancers are in bed with ruined feet. <local> has been made to eat the rest, and is dancing. One sack has gone missing.'}
      - {when: The flour is quietly destroyed, now: 'The dancing has stopped, and the priests have the credit. <local> knows that the party knows, and gives them whatever stores they ask for.'}
    deadline: {days: 4, now: 'The dozen danced until they died, and a trodden ring marks the place. <local> has sent the rest of the flour away to market.', news: A dozen people have danced themselves to death at <town>.}
  - id: voice-disused-well
    tone: grim
    text: A voice in a disused well calls children by name, and one has already been caught on the rim. It is the sister of <local>, who pushed her in when both were six, and she is lonely. Bringing up the bones, with <local.first> there to own it, earns <coins 120>.
    cast: {local: person}
    outcomes:
      - {when: The bones are raised and the deed owned, now: 'The girl is buried beside the schoolyard, where she can hear the others. <local> is spoken to by nobody, and sleeps soundly for the first time.'}
      - {when: The well is sealed, now: 'A millstone covers the well. The voice now comes faintly from every bucket and jug in the house of <local>, and calls only one name.'}
  - id: unsigned-letters-telling
    tone: wry
    text: Unsigned letters are telling everyone's secrets, accurately. They are dictated by <local>, who is bedridden beside a chimney that carries sound from the bath house, and is very bored. Stopping them earns <coins 80>; a weekly visitor would do it.
    never: [hamlet]
    cast: {local: person}
    outcomes:
      - {when: A visitor is found, now: 'The letters have stopped. <local> still hears everything said in the bath house, and passes the best of it to the party over cake.'}
      - {when: The writer is exposed, now: 'The chimney is bricked up, and people bathe in silence anyway. <local> has one last letter in hand, about the party.'}
  - id: soldier-long-thought
    tone: plain
    text: A soldier long thought dead has come home, and a week later so has another. Each knows all that he should, and the family has split. Both are false. They shared a cell for six years with the real one, who asked each to look after his mother. Getting at the truth earns <coins 70>.
    outcomes:
      - {when: Both men are exposed, now: 'The two have been turned out, and are for hire as a pair. The mother leaves food for them, and wants to know where her son is buried.'}
      - {when: 'The mother is told, and chooses', now: 'She has kept both, and calls them by one name. Her farm has never been so well worked, and either would take a blow for the party.'}
  - id: rats-leaving-gifts
    tone: grim
    text: Rats are leaving gifts on the step of <local>, first crusts, then rings, and now a finger. <local.first> once freed their king from a trap, and they are robbing graves and sickbeds to repay it. Asking him for one last small favour ends the debt, and earns <coins 100>.
    cast: {local: person}
    outcomes:
      - {when: The rat king is asked a last favour, now: 'The gifts have stopped. <local> is returning rings to graves, and has kept a whisker that will call the king once more.'}
      - {when: The rat king is killed, now: 'Rats foul every store in the place, and sit in rows on the roof of <local>. They know the party''s smell, and have passed it on.', effects: {dear: <town>}}
  - id: morning-twelve-old
    tone: grim
    text: Each morning one of twelve old jurors wakes with a rope burn round the neck, deeper every time. The first will die <due>. The ghost of the man they hanged will stop when <local>, the witness against him, confesses to the crime. Arranging that earns <coins 110>.
    never: [hamlet]
    cast: {local: person}
    outcomes:
      - {when: The witness confesses, now: '<local> has been hanged on the same rope. Twelve old people with scarred necks now refuse to convict anyone, the party included.', effects: {kill: <local>}}
      - {when: The jurors clear the dead man's name themselves, now: 'The jurors sleep in peace, and his bones are in holy ground. <local> has not confessed, and has taken to wearing a high collar.'}
    deadline: {days: 12, now: 'The jurors are dying, one by one. <local> attends every funeral. A man with a bent neck stands behind, and is getting easier to see.', news: 'The old jury of <town> are being found hanged in their beds, with no rope.'}
  - id: shadows-started-arriving
    tone: grim
    text: Shadows here have started arriving a moment late, and the oldest people's not at all. <local>, a portrait cutter, snips a little from each sitter and is sewing a companion. Unpicking it earns <coins 150>. Bright light holds it still.
    cast: {local: person}
    outcomes:
      - {when: The companion is unpicked, now: 'The shadows are back, though some went to the wrong people. <local> sits alone in a room with no lamp, and has kept the scissors.'}
      - {when: The companion is finished from the party's own shadows, now: 'The townsfolk are whole, and the party''s shadows are ragged. Something flat keeps house for <local>, and will slide under a door for them if asked.'}
  - id: livestock-found-morning
    tone: wondrous
    text: Boulders that ten men could not shift are found each morning set in rings. <local>, a shy child of twelve, has grown giant-strong and does it while asleep. The parents know and are terrified. Finding the child a teacher earns <coins 60> and, in time, a formidable friend.
    cast: {local: person}
    outcomes:
      - {when: A teacher is found, now: '<local> sleeps soundly after a day of hauling stone, and will lift any one thing for the party. The rings are left standing, and no frost falls inside them.'}
      - {when: The neighbours are told, now: '<local> has run away. New rings of boulders appear further out each month, and the parents beg travellers to follow them.'}
  - id: wells-cellars-being
    tone: grim
    text: Wells and cellars are being found with a dead hare in them, and each household so marked loses its stores to rot. <local> is doing it, having begged at those doors in the year that a child starved. Stopping it earns <coins 80>. A headstone, paid for by all, would do it.
    cast: {local: person}
    outcomes:
      - {when: The headstone is raised, now: 'The child has a stone, with every household''s mark on the back. The stores keep. <local> sits by it, and no beggar is refused here.'}
      - {when: <local> is driven out, now: 'There are no more hares, and no headstone. <local> lives in a ditch outside, and has begun snaring again, for the party.'}
  - id: well-tastes-perfume
    tone: wry
    text: One well tastes of perfume and makes its drinkers sick. <local> hid sixty smuggled jars in a niche down the shaft, and they are cracking one by one. Clearing it earns <coins 50>; the sound jars are worth <coins 160>, and the smuggler's partners want them.
    cast: {local: person}
    outcomes:
      - {when: The jars are handed over to the law, now: 'The well is sweet, or rather no longer is. <local> is in the lock-up, and two fragrant strangers are asking after the party.'}
      - {when: The jars go back to the smugglers, now: 'The well is clean, and <local> will find a buyer for anything, without questions. Those who drank can still be tracked by a child.'}
  - id: stranger-beaten-death
    tone: grim
    text: A stranger was beaten to death here for a theft that <local> committed, and six people had a hand in it. His wife has come looking, and is being told that he never arrived. She offers <coins 70> for the truth; the six offer <coins 150> to have her led away. His dog lies on the grave.
    cast: {local: person}
    outcomes:
      - {when: The widow is told the truth, now: 'She has taken a room facing the grave, and written to her brothers. The six go armed, and <local> keeps a horse saddled.'}
      - {when: The widow is led away, now: 'She is searching other places, and writes to thank the party. The six will do them any favour, out of fear. The dog has not moved.'}
  - id: dawn-more-house
    tone: wry
    text: Each dawn one more house is found marked with a red cross, and its owners fall ill from fright. <local>, a sleepwalking painter, is marking those who have not paid for work done. Discovering the pattern earns <coins 70>.
    cast: {local: person}
    outcomes:
      - {when: The debts are discovered and paid, now: 'The crosses have stopped, and the sick have got up. <local> is solvent, and has begun painting small haloes on the party''s door.'}
      - {when: The painter is locked in at night, now: 'There are no new crosses, and nobody has paid. Awake, <local> will do any sign or coat of arms for cash, however little right one has to it.'}
  - id: new-cemetery-rejects
    tone: wry
    text: The new cemetery rejects its dead, who are found each morning stacked politely by the gate. It was laid over an older one, whose tenants object to the weight. A night's parley, or moving the wall ten yards, earns <coins 100>.
    never: [hamlet]
    outcomes:
      - {when: The wall is moved, now: 'Both lots of dead lie easy. The older ones, who know where everything used to be buried, will answer one question from the party each new moon.'}
      - {when: Terms are agreed with the older dead, now: 'Only thin people may be buried here, and without headstones. The stout are sent elsewhere, and there is steady work in escorting them.'}
  - id: apprentices-seized-guildhall
    tone: wry
    text: Apprentices have seized the guildhall and are holding the ceremonial plate hostage. They want meat twice a week, which is already paid for; <local>, the cook, sells it. Ending the siege without broken heads earns <coins 180>.
    needs: [large]
    cast: {local: person}
    outcomes:
      - {when: The cook's dealings come out, now: 'The apprentices have meat, and <local> has the scouring of the plate. Any of them will copy a key for the party, and not tell the master.'}
      - {when: The hall is stormed, now: 'The plate is back, dented. The masters give the party their best prices, but anything that an apprentice has touched falls apart within the week.'}
  - id: masked-avenger-beating
    tone: wry
    text: A masked avenger is beating up honest tradesmen. It is <local>, who means well, but takes the names from an informant who runs the rival shops. The bruised offer <coins 200>, and the avenger, once shown the facts, would be a useful ally.
    needs: [large]
    cast: {local: person}
    outcomes:
      - {when: The avenger is shown the facts, now: 'The informant has been found hanging by the belt from a shop sign. <local> now checks every name with the party first, at all hours.'}
      - {when: The avenger is unmasked, now: '<local> is paying off the bruises weekly. The mask is in the party''s hands, and the informant''s shops have put their prices up.'}
  - id: false-coin-common
    tone: wry
    text: False coin is so common that many shops would rather be paid in eggs. It is struck at night in the real mint by <local>, who is being blackmailed by the mint's own watchman. Stopping it earns <coins 250>, in eggs unless otherwise agreed.
    needs: [large]
    cast: {local: person}
    outcomes:
      - {when: The watchman is dealt with, now: 'The coin is sound, and the price of eggs has collapsed, ruining many. <local> is grateful, and can copy any seal or medal overnight.'}
      - {when: The coiner is handed over, now: '<local> is in prison. The watchman has been promoted for vigilance, and is finding out what he can about the party.'}
  - id: washing-ducks-lately
    tone: plain
    text: Washing, ducks and lately a child's boat have been pulled under in <river>. <local> has a net strung below the surface to catch contraband floated down by night, and lets a monster take the blame. Hauling it up earns <coins 80> and the week's delivery.
    needs: [river]
    cast: {local: person}
    outcomes:
      - {when: The net is hauled up, now: 'Children swim in <river> again. <local> has paid a fine, and the people upstream want to know who has their last delivery.'}
      - {when: The party takes a share instead, now: 'The net is now sunk deeper, and the ducks are safe. <local> will float any parcel up or down <river> for the party, unseen.'}
  - id: bridge-groans-night
    tone: grim
    text: The bridge groans at night and drops a stone into the water each dawn. The mason walled into it for luck was promised a yearly cup of wine, which <local> has been drinking. Pouring out twelve years' wine, and begging his pardon, saves it, and earns <coins 120>.
    needs: [bridge]
    cast: {local: person}
    outcomes:
      - {when: The wine is poured and pardon begged, now: 'The bridge is silent and sound. The mason knocks under the feet of anyone who crosses meaning harm, and <local> pours his cup weekly.'}
      - {when: The mason is dug out and buried, now: 'The bridge is only stone now, and every flood takes a little. His hammer was found with him; a wall that it has tapped shows where it is hollow.'}
  - id: boats-come-back
    tone: wondrous
    text: The boats come back half empty, and seals line the shore, staring. <local> has one of their skins in a locked chest, and is married to its owner. Returning the skin brings back the fish and earns <coins 130>, but two children lose a parent.
    needs: [coast]
    never: [tropical]
    cast: {local: person}
    outcomes:
      - {when: The skin is given back, now: 'The nets are full. Two children sit on the rocks each evening with a seal between them, and <local> does not go near the water. No friend of theirs drowns here.'}
      - {when: 'The seal is given the skin, and asked to choose', now: 'The fish are back. There are two parents in the house of <local> from new moon to full, and one of them brings news from under the sea.'}
  - id: lake-begun-returning
    tone: wondrous
    text: The lake has begun returning everything ever thrown into it, oldest first. It has reached fifty years ago, and <local>, who sank a rival thirty years ago, is desperate to stop it. Raising the idol that a net dragged down ends it, and earns <coins 150>.
    needs: [shore]
    cast: {local: person}
    outcomes:
      - {when: The idol is raised, now: 'The lake keeps what it has. The idol stands on the shore, and returns one named thing for a gift of equal weight. <local> guards it closely.'}
      - {when: The lake is left to finish, now: 'The shore is heaped with lost things, free to any searcher. Among them was a skeleton in a chain, and <local> is awaiting trial.'}
  - id: winter-fuel-stack
    tone: grim
    text: The winter fuel stack shrinks every night, though it is guarded. The guards are carrying it to a family outlawed last year, who would otherwise freeze. Catching the thieves earns <coins 60>; winning a pardon earns the loyalty of the whole watch.
    climates: [cold]
    never: [hamlet]
    outcomes:
      - {when: A pardon is won, now: 'The outlaws are back within the walls, short of some toes. Every hearth burns a little lower, and the watch sees nothing that the party does.'}
      - {when: The guards are caught, now: 'The stack is safe, under new guards. The outlawed family were found in a ring round a dead fire. Five flogged men know whom to blame.'}
  - id: cistern-drops-hands
    tone: plain
    text: The cistern drops a hand's breadth every night, and water now costs more than beer. <local> has tapped it to keep a secret garden, planted by a dead spouse. Finding the pipe earns <coins 140>. The garden holds the only fever-bark for miles.
    climates: [arid]
    cast: {local: person}
    never: [river, shore, wet]
    outcomes:
      - {when: The pipe is stopped, now: 'The cistern holds, and the garden is dust. <local> has one sack of fever-bark left, and will sell it to anybody but the party.'}
      - {when: The garden is made common property, now: 'The garden has a measured ration, and a gate. <local> tends it for everyone, and the party may have fever-bark and shade for nothing.'}
  - id: ants-march-through
    tone: wry
    text: Ants march through the place in a column a yard wide, a different house each night. They are following their queen, whom <local> keeps in a locket and carries on visits to people who have been rude. Freeing her earns <coins 90>.
    climates: [tropical]
    cast: {local: person}
    outcomes:
      - {when: The queen is freed, now: 'The ants have gone home. People are being rude to <local> again, who has been seen taking an interest in hornets.'}
      - {when: The party takes the locket, now: 'The place is free of ants. A column a yard wide has left by the gate, and is about a day behind the party.'}
  - id: bees-left-orchards
    tone: wry
    text: The bees have all left, and the orchards will not set. They were not told of a death, because <local> has concealed it to keep drawing the old man's pension. A proper announcement at the hives brings them back, and earns <coins 80>.
    climates: [temperate]
    cast: {local: person}
    outcomes:
      - {when: The bees are told, now: 'The bees are back, and the pension has stopped. The hives must now be told everything, by <local>, who is therefore the best informed person here.'}
      - {when: The bees are told in a whisper, now: 'The orchards have set, and the old man is officially a hundred and three. <local> gives the party honey, and needs someone to be him at the next inspection.'}
  - id: sick-being-carried
    tone: grim
    text: The sick are being carried out to <mark> and left, by a vote that everyone regrets. Four are alive there, and mending, since the fever comes from the common well. They have sworn to burn the place when they can walk, which will be <due>.
    cast: {mark: landmark}
    promises: {mark: "Four sick people from <town> lie under a sheet stretched on sticks. They are getting better."}
    outcomes:
      - {when: The well is closed and the four are asked home, now: 'The four have the best houses, given up by those who proposed the vote. They nurse any stranger for nothing, and do not speak to their kin.'}
      - {when: The four are stopped by force, now: 'Nobody came back from <mark>. The well is still drunk from, and the cart still goes out. The party is asked to drive it.'}
    deadline: {days: 10, now: 'The four came back by night, and fired the granary and the well-house. The fever has stopped, with the well choked. They are still out there, and have not finished.', news: The sick whom <town> put out to die have come back with torches., effects: {dear: <town>}}
  - id: child-born-alive
    tone: grim
    text: No child has been born alive here for three years. <local> promised them all to a voice in <dungeon>, in return for one who was dying. That child is now six, and well. Unsaying it at the threshold restores the old terms.
    cast: {dungeon: dungeon, local: person}
    outcomes:
      - {when: The promise is unsaid, now: 'Babies cry here again. There is one new small grave, and <local> lies on it most nights, and has learnt the party''s names.'}
      - {when: The voice is silenced or paid otherwise, now: 'Children are born alive, and the six-year-old thrives. The child sometimes speaks in a far older voice, and knows the ways of <dungeon>.'}
  - id: sixty-people-burnt
    tone: grim
    text: Sixty people from a burnt valley are camped outside the gate, which is shut. There is food for them or for the inhabitants, until <lair> are driven off the old storehouses near their den. Each night the camp cuts more ladders, and it will use them <due>.
    cast: {lair: lair}
    outcomes:
      - {when: The storehouses are won back, now: 'The gate is open, and a new street is going up. Its sixty people will turn out for the party with whatever they have.', effects: {clear: <lair>}}
      - {when: The camp is led away or driven off, now: 'The ladders have been burnt for fuel. A row of graves marks the camp, and people here use the other gate.'}
    deadline: {days: 7, now: 'The camp came over the wall. Its people hold the granary, and have set up a ruler of their own. Everyone is on half rations, and both sides bury their dead at night.', news: Starving people have stormed <town>., effects: {depose: <town>, dear: <town>}}
  - id: someone-hanged-killings
    tone: grim
    text: Someone has been hanged for each of three killings, and the killings go on. They are done by <local>, who leads the searches, and has begun asking where the party was on those nights. The victims' shoes are in a row in <local.his> loft.
    cast: {local: person}
    outcomes:
      - {when: The killer is exposed, now: '<local> has been hanged. The shoes are unclaimed, and there were seven pairs. The kin of three innocent people want the jury next.', effects: {kill: <local>}}
      - {when: The killer is dealt with in secret, now: 'The killings have stopped, and <local> is mourned as the last victim. The search party has sworn to find who did it.', effects: {kill: <local>}}
  - id: nobody-dreamed-since
    tone: wondrous
    text: Nobody here has dreamed since spring, and people are growing slow and grey. The dreams are caught in a web that a moon-white spider has spun at <mark>, to feed her young. Cutting it frees them all in one night. She would take a willing dreamer's instead.
    cast: {mark: landmark}
    promises: {mark: "A moon-white spider has spun a great web here, which hums with the dreams of <town>."}
    outcomes:
      - {when: The web is cut, now: 'Everyone dreamed for three days, and woke with one another''s secrets. The spider''s young are dead, and she has gone looking for the party''s sleep.'}
      - {when: A willing dreamer is given, now: 'People dream again. One sleeper''s dreams go to <mark> instead, and the spider sends back a thread each month, which shows any place that it is tied to.'}
  - id: ground-rises-fingers
    tone: wondrous
    text: The ground rises a finger's breadth and falls again, twice a day, and the walls are cracking. The place is built on a sleeper, whom the new well has pricked. Someone must go down and draw out the digger's lost crowbar, which comes away turned to gold worth <coins 200>.
    outcomes:
      - {when: The crowbar is drawn out, now: 'The ground breathes once a day, very gently. The well runs warm, and those who sleep beside it dream of the land before there were hills.'}
      - {when: 'The sleeper is lulled, and the bar left', now: 'Someone must sing down the well at all hours, and the place keeps a rota. Singers are lodged free. The bar gleams at the bottom.'}
  - id: white-stag-lain
    tone: wondrous
    text: A white stag has lain down in the gateway to die, which it will do <due>, and every wild creature for miles has come to wait. Nobody can get in or out with a cart. It is trying to reach <mark>. Those who carry it there are given its antlers, and no beast attacks whoever bears them.
    cast: {mark: landmark}
    never: [islet]
    outcomes:
      - {when: The stag is carried there, now: 'The gate is clear. The stag lies at <mark>, under a mound of white flowers, and a white calf has been seen watching the party''s camps.'}
      - {when: The stag is dragged aside or killed, now: 'Carts pass again. No bird sings within a mile, the hunters find nothing, and the dogs have left.'}
    deadline: {days: 5, now: 'The stag died in the gateway, and a white thorn has sprung from it, too hard to cut. The wild creatures have not left. Goods come in over the wall.', news: A tree has grown in the gate of <town> overnight., effects: {dear: <town>}}
  - id: roof-beams-come
    tone: wondrous
    text: The roof beams have come into leaf, and the tables are rooting. <local> brought home a green twig from <dungeon>, and it is waking all the wood within a mile. This will be a grove <due>. Half the people want it carried back, and half do not.
    cast: {dungeon: dungeon, local: person}
    outcomes:
      - {when: The twig is carried back, now: 'The leaves have fallen, and been swept up. One door, in the house of <local>, still bears pears, and each heals 1 <term hp>.'}
      - {when: The twig is planted here, now: 'People live in a wood that has the shape of their houses. It mends its own roofs, and closes its lanes against anyone carrying an axe.'}
    deadline: {days: 60, now: 'The place is a grove, with stairs and shutters high in the trunks. Half the people have left. The rest, led by <local>, are growing very tall and quiet.', news: The houses of <town> have turned back into trees.}
  - id: star-come-down
    tone: wondrous
    text: A star has come down to the height of the chimneys, and there has been no night for a month. Hens, crops and tempers are failing. It is looking for <local>, who wished on it as a child and has forgotten what for. An old nurse in <other> remembers.
    cast: {other: settlement, local: person}
    outcomes:
      - {when: The wish is remembered and granted, now: 'Night has come back. <local> had asked to be able to fly, and now goes a yard above the ground, and will carry a rope up anything.'}
      - {when: The star is released from the wish, now: 'The star has gone up, but not all the way. It hangs over <town>, and can be seen by day from anywhere in the country.'}
  - id: evening-streets-city
    tone: wondrous
    text: Each evening the streets of a city of <age> show through these, a little more solid, with their crowds. People have begun to step across. <local> has set its boundary stone upright again, at <mark>. Laying it flat shuts out the city, and the five who have gone.
    cast: {mark: landmark, age: age, local: person}
    promises: {mark: "An old boundary stone has lately been set upright here. At dusk its shadow has windows in it."}
    outcomes:
      - {when: The stone is laid flat, now: 'The evenings are empty again. Five names are cut on the stone at <mark>, and <local> has found the same five on a tomb of <age>.'}
      - {when: The five are fetched back first, now: 'The five are home, years older, and speak the tongue of <age>. They can read any of its inscriptions, and are homesick.'}
  - id: giant-come-take
    tone: wondrous
    text: A giant has come to take back the hill, which she set down here while she rested. She is courteous and will wait for people to move. She only needs it to stop a hole that the cold comes through; the roof slab of <dungeon> would do, if someone emptied what is under it.
    cast: {dungeon: dungeon}
    never: [wet, islet]
    outcomes:
      - {when: She is given the slab, now: 'The hill stays, and the winters are milder. The upper rooms of <dungeon> lie open to the sky. The giant will come once if the party shouts northward.'}
      - {when: The people are moved off the hill, now: 'The houses stand in new rows round a lake, where the hill was. Its bed is strewn with things that were buried before there were people.'}
  - id: word-spoken-now
    tone: wondrous
    text: Every word spoken here now comes back from the walls a day later, in the same voice. The echo of <mark> has been driven from home by <lair>, and has nowhere else to live. Led back, it will repeat for its friends anything ever said there.
    cast: {mark: landmark, lair: lair}
    outcomes:
      - {when: The echo is led home, now: 'The walls are silent. At <mark> the echo will repeat for the party anything ever said there, back to the first voices.'}
      - {when: The echo is given a house here, now: 'The echo lives in an empty cistern, where people go to swear their bargains. It forgets nothing, and knows the cries of <lair>.'}
  - id: old-people-growing
    tone: wondrous
    text: The old people are growing younger, a year each week, and the eldest is delighted to be fifty. They drink from a seep in the cellar of <local>. It does not stop at any age. The first to find it is now a child of four, and can no longer explain, and will be gone <due>.
    cast: {local: person}
    outcomes:
      - {when: The seep is stopped up, now: 'The drinkers are ageing again from where they had got to. <local> is raising a child who is <local.his> own grandmother, and has hidden one flask.'}
      - {when: 'The seep is put under guard, and rationed', now: 'One sip a year holds a person still. <local> keeps the key, and the old and rich are beginning to arrive, with armed servants.'}
    deadline: {days: 28, now: 'The first drinker''s cradle was found empty, and still warm. The rest have stopped, and are growing younger anyway. They are teaching their children how to look after them.', news: The old people of <town> are turning into children.}
  - id: wind-blown-since
    tone: wondrous
    text: The wind has not blown here since <local> tied it in a cord, to keep it from a dying father's chest. Smoke lies in the streets and the mills stand. Loosed here, it would take off every roof; it must be carried to <mark> and undone a knot at a time.
    cast: {mark: landmark, local: person}
    outcomes:
      - {when: The wind is untied at the proper place, now: 'The mills turn, and the old man has died with the window open. <local> has given the party the cord, with one knot left in it. It holds a gale.'}
      - {when: The cord is cut here, now: 'Every roof is new, or missing. The wind has never quite left the street where <local> lives, and snatches at the party whenever they come.'}
  - id: migration-blue-butterflies
    tone: wondrous
    text: A migration of blue butterflies has settled on every surface, a hand deep, and will not go on. They steer by a crystal that stood at <mark>, which <local> has taken for a window. Put back, it lifts them in one sheet, and their dust makes a cloak that sheds fire.
    cast: {mark: landmark, local: person}
    never: [cold]
    promises: {mark: "A socket here has been robbed of a crystal. A few blue butterflies circle it."}
    outcomes:
      - {when: The crystal is put back, now: 'The butterflies have gone on, and left the roofs blue. Each year they will pass over <mark>. <local> has a boarded window, and is weaving the last of the dust.'}
      - {when: The party carries the crystal away, now: 'The place is clear. A blue cloud a mile long follows the crystal, a day behind, and can be led over anything that needs hiding.'}
  - id: iron-creeping-place
    tone: wondrous
    text: Iron is creeping out of the place by night, nails first, and ploughs are found at the end of furrows that nobody cut. It is going home to a lodestone heart uncovered in the doorway of <dungeon>. Buried again under six feet of earth, the stone sleeps.
    cast: {dungeon: dungeon}
    outcomes:
      - {when: The lodestone is buried, now: 'The iron lies still, though every hanging key leans towards <dungeon>. The smith sells needles, at <price 2>, that point there from anywhere.'}
      - {when: The lodestone is carried off, now: 'The nails have turned to follow it, in a thin rusty line across the country. People here are rebuilding with pegs, and pay double for bronze.'}
  - id: common-store-burnt
    tone: plain
    text: The common store has burnt, and each half of the place blames the other. <local> dropped the lantern, and was badly burnt saving what could be saved, and is hiding the wounds. They will kill <local.him> <due>, unless someone notices. The neighbours would forgive it.
    cast: {local: person}
    outcomes:
      - {when: The burns are treated and the truth told, now: 'Both halves have raised a new store together. <local>, scarred to the elbows, keeps its key, and lets the party draw rations.'}
      - {when: The burns are treated in secret, now: '<local> is mending, in long sleeves, and owes the party everything. There are two stores now, and a fence down the middle of the street.'}
    deadline: {days: 6, now: '<local> has died, and the burns were found at the laying out. The quarrel is over, and everyone is ashamed. There is little to eat.', news: 'The store at <town> has burnt, and so has the one who tried to save it.', effects: {kill: <local>, dear: <town>}}
  - id: only-smith-taken
    tone: plain
    text: The only smith has been taken by <lair>, to work for them, and every broken tool now stays broken. The smith is unhurt, and has been building flaws into all their weapons. Rescuers would have free work for life.
    cast: {lair: lair talks}
    promises: {lair: "The smith of <town> works here on a chain, unhurt. Any weapon from that anvil breaks on its first good blow."}
    outcomes:
      - {when: The smith is rescued, now: 'The forge is lit, and the party''s work is done first and free. The smith can say just where to strike any weapon made for <lair>.'}
      - {when: The smith is ransomed, now: 'The smith is home, and the place is in debt for it. <lair> have begun to find out about their weapons, and want the price over again.'}
  - id: closed-market-people
    tone: plain
    text: <other> has closed its market to people from here, over a killing at a fair. <local> struck the blow, and would go and stand trial if sure of arriving alive. The dead man's brothers watch the way.
    cast: {other: settlement, local: person}
    outcomes:
      - {when: <local> is brought safely to trial, now: 'The market at <other> is open again. <local> is serving seven years as a labourer to the dead man''s mother, and the brothers have accepted it.'}
      - {when: <local> is handed to the brothers, now: 'Trade with <other> has resumed. <local> was found in a ditch, and nobody here will travel in the party''s care.', effects: {kill: <local>}}
  - id: landslip-cut-path
    tone: plain
    text: A landslip has cut the path to the summer grazing, with six children and all the goats beyond it. The only other way passes <lair.place>. The children have lit a fire each night so far, and have food for <due.left>.
    cast: {lair: lair}
    never: [wet, islet]
    outcomes:
      - {when: The children are brought round past the den, now: 'The children are home, with most of the goats. The eldest watched <lair> for days, and knows when they sleep.'}
      - {when: A way is cut across the slip, now: 'A ledge with a rope rail leads to the grazing, and bears the party''s name. Each family sends them a cheese a year.'}
    deadline: {days: 6, now: 'The children tried the way past <lair.place>, and four got home. The parents of the other two are looking for anyone who will go there with them.', news: 'Two children from <town> have been lost, coming down from the grazing.'}
  - id: heirs-hold-half
    tone: plain
    text: Two heirs each hold half the place, and have begun hiring. The will that settles it was buried, by mistake, with a servant who died at <other>. It leaves everything to <local>, who keeps the pigs and would rule well.
    cast: {other: settlement, local: person}
    outcomes:
      - {when: The will is produced, now: '<local> has the whole estate, and still does the pigs first. The party''s advice is always heard. The two heirs have made friends, and kept their hired men.'}
      - {when: The party backs one heir, now: 'One heir has everything, and has given the party a house. The other is in <other>, asking about a servant''s grave.'}
  - id: moon-full-place
    tone: wondrous
    text: The moon has been full over this one place for nine weeks, and wells brim and sleepers walk. <local> caught its reflection in a silver basin, and has kept the lid on. It is the only light by which <local.his> blind child can see.
    cast: {local: person}
    outcomes:
      - {when: The lid is taken off, now: 'The moon wanes again. The child of <local> sees for three nights in each month, and spends them on the roof, looking at everything.'}
      - {when: A cupful is kept back, now: 'The moon has moved on, with a small piece missing. The child carries it in a jar, and by it sees things that are invisible to others.'}
