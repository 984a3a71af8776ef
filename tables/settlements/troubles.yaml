troubles:
  - id: graves-emptied-simple
    tone: grim
    text: Three graves have been emptied, and a friendless lad is to hang for it. The real trail, which the accusers have not dared follow, leads to <lair>, <lair.way>. His family offers <coins 120> for proof.
    cast: {lair: lair man-eater}
  - id: week-goat-staked
    tone: wry
    text: Every week a goat is staked out for <lair>, and the goats are running out. None ever got there; <local>, who takes them, has a fine herd in a hidden pen. Exposing this earns <coins 60> and ten goats.
    cast: {lair: lair, local: person}
  - id: dowry-chest-brides
    tone: wry
    text: The dowry chest of six brides was dropped by a carrier fleeing <lair>, <lair.way>. It lies in plain view a bowshot from the den, and weighs as much as a man. The brides offer <coins 150>, and seats at every wedding.
    never: [hamlet]
    cast: {lair: lair}
    promises: {lair: "A painted dowry chest (H) lies in plain view, a bowshot from the den."}
  - id: children-dare-other
    tone: plain
    text: Children dare each other to touch the entrance of <dungeon>, <dungeon.way>. The last to go, <local>, ran away, and is hiding for shame in a hollow a bowshot from it. The parents offer <coins 100>, and assume the worst.
    cast: {dungeon: dungeon, local: person}
  - id: sick-dream-same
    tone: grim
    text: The sick all dream of the same doorway, and wake weaker. It is the entrance of <dungeon>, <dungeon.way>, from which <local> took a stone to mend the bread oven. Carrying it back, still hot, ends the sickness and earns <coins 140>.
    cast: {dungeon: dungeon, local: person}
  - id: outlying-plots-abandoned
    tone: plain
    text: The outlying plots have been abandoned since huge tracks appeared there. They are blamed on <beast>, but <local> fakes them to buy land cheaply. The owners would give <coins 150> for proof.
    cast: {local: person, beast: great-lair}
  - id: sworn-kill-eleven
    tone: grim
    text: <local> means to kill <beast>, and nine youngsters have sworn to follow. They have pitchforks and one helmet between them. Their parents offer <coins 200> to whoever stops them, or gets there first.
    never: [hamlet]
    cast: {local: person, beast: great-lair}
  - id: seed-grain-bought
    tone: plain
    text: The seed grain bought from <other> was boiled, and people are sharpening scythes for a visit. Their own buyer, <local>, bought spoiled stock and kept the difference. The seller's receipt would prove it, and is worth <coins 100> to keep the peace.
    cast: {other: settlement, local: person}
  - id: child-fell-sick
    tone: grim
    text: A child who fell sick on a visit to <other> was buried there, and now stands each night at her mother's window, dusty from the walk. Fetching the coffin home gives her rest, and earns <coins 150>. The sexton there wants <price 30>.
    cast: {other: settlement}
  - id: bought-debt-place
    tone: plain
    text: <local> has bought up every debt in the place, in the name of <faction>, and is taking tools and beds as interest. Half the notes are forged, and <faction.leader> knows nothing of it. The debtors offer <coins 200> to have a complaint carried to <faction.seat>.
    cast: {faction: faction, local: person}
  - id: someone-tells-everything
    tone: plain
    text: Someone tells <faction> everything said here, and neighbours suspect each other. The informer is <local>, aged nine, who is paid in sweets and leaves drawings at <mark>. Ending it gently earns <coins 80> and every door open.
    cast: {faction: faction, local: person, mark: landmark}
  - id: dead-staying-buried
    tone: grim
    text: The dead are not staying buried; they get as far as the gate and stand pointing. <local> sold their grave goods to a pedlar, who hid the sack at <mark>. Bringing it home lays them, and earns <coins 130>.
    cast: {local: person, mark: landmark}
    promises: {mark: "A pedlar's sack is hidden here, under brushwood. It is full of grave goods from <town>."}
  - id: money-next-years
    tone: plain
    text: The money for next year's seed is gone. <local>, who had charge of it, buried it at <mark>, <mark.way>, for fear of robbers, then took a knock on the head and can only draw the place. Finders keep <coins 100> of <coins 400>.
    cast: {local: person, mark: landmark}
    promises: {mark: "The seed money of <town> is buried here, under a turf that has gone yellow."}
  - id: trusted-healer-went
    tone: plain
    text: A trusted healer, <local>, went to gather moulds at the mouth of <dungeon>, <dungeon.way>, and a fever has broken out since. <local.first> is camped there with a broken ankle, and the only stock of the cure. Fetching both earns <coins 110> and free doctoring.
    cast: {dungeon: dungeon, local: person}
    promises: {dungeon.door: "<local>, a healer, is camped by the entrance with a broken ankle and a box of medicine."}
  - id: dogs-howl-night
    tone: plain
    text: Dogs howl all night and tempers are fraying. <local> is secretly rearing an orphaned <lair.one> under the floor, taken from <lair.place>. Getting it home alive earns <coins 70>, and its kin may remember.
    cast: {local: person, lair: lair beast}
  - id: carriers-refuse-come
    tone: plain
    text: Carriers refuse to come, and flour and iron are running short. They blame <lair>, but are really holding out for double rates. Traders offer <coins 160> to remove the excuse, or to bring one wagon in from <other>.
    cast: {lair: lair, other: settlement}
    never: [islet]
  - id: fortune-teller-named
    tone: plain
    text: A fortune-teller has named the day on which <beast> will destroy the place, and people are selling up. The buyer, <local>, paid for the prophecy. Anyone who spends that day watching the den, <beast.way>, and reports back earns <coins 180>.
    cast: {beast: great-lair, local: person}
  - id: half-able-bodied
    tone: wry
    text: Half the able-bodied have gone to dig outside <dungeon>, and the work at home is undone. <local>, who sells shovels, planted the nugget that started it. Those left behind offer <coins 120> to get them back before they try going inside.
    cast: {dungeon: dungeon, local: person}
    promises: {dungeon.door: "Twenty people from <town> are digging for gold outside, with new shovels. They have found none."}
  - id: families-barricaded-street
    tone: wry
    text: Two families have barricaded the street, each sure that the other has murdered its child. The pair are married and keeping a shop in <other>, and are afraid to write. Each family would pay <coins 70> for the truth.
    never: [hamlet]
    cast: {other: settlement}
  - id: dragged-off-crawled
    tone: grim
    text: <local> was dragged off by <lair>, <lair.way>, and crawled home, and now goes out each night to leave a gate or shutter open for them. The family knows, and offers <coins 150> to have the den emptied before the neighbours find out. That breaks the hold.
    cast: {lair: lair, local: person}
  - id: far-pasture-must
    tone: wry
    text: The far pasture must be walked round yearly, or it passes to <other>. Its bounds run by the den of <lair> because a bribed surveyor moved a stone. Escorting three elders and a drummer round earns <coins 140>.
    cast: {other: settlement, lair: lair}
    never: [islet]
  - id: coins-turning-soft
    tone: wondrous
    text: Coins here are turning soft and grey, one purse after another. The rot spreads from a single coin that <local> picked up at <dungeon>. Throwing it back over the threshold restores the rest, and earns a grateful <coins 200>.
    cast: {local: person, dungeon: dungeon}
  - id: baby-born-year
    tone: wondrous
    text: Every baby born this year has the same face. <local> made a careless wish at <mark> to see a dead sweetheart again, and must be taken there to unsay it, but does not want to. The mothers offer <coins 120>.
    cast: {local: person, mark: landmark}
    never: [hamlet]
  - id: sleepwalkers-leave-nightly
    tone: grim
    text: Sleepwalkers leave nightly, all heading for <dungeon>, and have to be roped to their beds. Each has drunk from a cup that <local> found there and gave to the shrine. Smashing it on that doorstep earns <coins 160>.
    cast: {dungeon: dungeon, local: person}
  - id: stoned-poisoning-cattle
    tone: grim
    text: <local> is to be stoned for poisoning cattle. The beasts really sicken from licking a block of blue mineral, sold as a tonic by a dealer now in <other>. Bringing the dealer back within six days earns the prisoner's savings, <coins 130>.
    cast: {local: person, other: settlement}
  - id: recruiters-got-fourteen
    tone: plain
    text: Recruiters for <faction> got fourteen people drunk and marched them off to <faction.seat>. Most are the only workers in their households. The families offer <coins 15> a head to have them back, by purchase or by night.
    never: [hamlet]
    cast: {faction: faction}
  - id: both-promised-years
    tone: plain
    text: Both <faction> and <faction.rival> have been promised this year's entire harvest. <local> took a deposit from each and spent it on medicine for the neighbours. Getting either side to withdraw before collection day earns <coins 220>.
    cast: {faction: faction, local: person}
  - id: toolmaker-took-payment
    tone: plain
    text: A toolmaker, <local>, took payment from half the households and vanished. <local.first> is at <mark>, drinking, having lost the use of one hand and told no one. Bringing <local.him> home to teach earns <coins 60> and free repairs.
    cast: {local: person, mark: landmark}
    promises: {mark: "<local>, a toolmaker with one useless hand, sits here drinking."}
  - id: old-treaty-must
    tone: wry
    text: An old treaty with <lair>, <lair.way>, must be renewed in person this month, or the raids resume. The envoy has died without passing on the ceremony, which was only to take a cheese and listen. A fresh peace earns <coins 150>.
    cast: {lair: lair talks}
  - id: stolen-goods-keep
    tone: wry
    text: Stolen goods keep turning up in honest people's beds, and fights follow. <local> is planting them, to keep the watch busy on the nights when supplies go out to <lair>. Catching the cart earns <coins 140>.
    never: [hamlet]
    cast: {local: person, lair: lair talks}
  - id: bounties-emptied-common
    tone: wry
    text: Bounties on <lair.many> have emptied the common purse, yet there are as many as ever. <local> steals the same trophies back from the store each week. The real den is <lair.place>, <lair.way>. Ending either nuisance earns <coins 100>.
    never: [hamlet]
    cast: {lair: lair, local: person}
  - id: shrines-lamp-gone
    tone: wondrous
    text: The shrine's lamp has gone out, and the newly dead cannot find their way and linger by their beds. <local> let it die, and dares not say so. It must be relit with fire kindled at <mark>, and carried home burning. That earns <coins 90>.
    cast: {local: person, mark: landmark}
  - id: treasure-map-tearing
    tone: wry
    text: A treasure map is tearing the place apart, as five households each hold a piece and burgle the rest. Joined, it merely shows the way to <dungeon>, <dungeon.way>. Whoever gets them to one table is offered <coins 50> and the job of going.
    cast: {dungeon: dungeon}
  - id: people-leaving-food
    tone: plain
    text: People are leaving food out for a ghost that weeps in the granary, and stores are low. It is really <local>, sole survivor of a company that went into <dungeon>. Coaxing the wretch out earns <coins 60> and a true account of the first two rooms.
    cast: {local: person, dungeon: dungeon}
  - id: letters-those-moved
    tone: wry
    text: Letters from those who moved to <other> have stopped, along with the money in them. <local>, the carrier, has been dumping the bag at <mark> rather than finish the walk. The backlog holds <coins 300>, a third of it offered as reward.
    cast: {other: settlement, local: person, mark: landmark}
    promises: {mark: "Five carrier's bags are stuffed out of sight here, full of letters for <town>."}
  - id: lottery-choose-someone
    tone: grim
    text: A lottery is to choose someone to be sent to <beast>. <local> invented the custom, sells exemptions, and sells the loser to slavers. Those too poor to buy one have scraped up <coins 90> to see it stopped.
    cast: {beast: great-lair, local: person}
  - id: half-watch-resigned
    tone: plain
    text: Half the watch has resigned, after seeing lights advance from the direction of <dungeon>. The lights are smugglers led by <local>, who find the reputation useful. Unmasking them earns <coins 120>; joining them pays <coins 20> a trip.
    never: [hamlet]
    cast: {dungeon: dungeon, local: person}
  - id: founding-charter-lost
    tone: wry
    text: The founding charter is lost, and a claimant is coming to turn everyone into serfs. <local> pawned it in <other>, where it has been made into a lampshade, still legible. Recovering it within the fortnight earns <coins 200>.
    cast: {local: person, other: settlement}
  - id: hunters-come-home
    tone: plain
    text: Hunters come home with nothing and have begun accusing each other of witchcraft. The game has been scared off by <lair>, <lair.way>, as <local> knows but cannot say without admitting to poaching. Shifting them earns <coins 130> and a month's meat.
    never: [tropical]
    cast: {lair: lair, local: person}
  - id: took-youngsters-torchbearers
    tone: grim
    text: <party> took three youngsters from here as torchbearers against <lair>, <lair.way>, and came back without them. Two are dead. The third is alive in a cleft near the den, with a crushed foot and four days' water. The families offer <coins 150>.
    never: [hamlet]
    cast: {party: party, lair: lair}
  - id: stranger-died-gate
    tone: grim
    text: A stranger died at the gate, and everyone who shared out his belongings is going numb from the feet up. His last words asked for burial at <mark>. Taking him there, with everything restored, cures them and earns <coins 120>.
    cast: {mark: landmark}
  - id: prize-bull-herd
    tone: wry
    text: The prize bull, on which every herd depends, has broken out and settled within sight of <lair>, <lair.way>. So far they have let him be. He follows only <local>, who is eighty and must be carried. His return earns <coins 110>.
    cast: {lair: lair, local: person}
    never: [islet]
    promises: {lair: "A prize bull with a ring in its nose grazes within sight of the den."}
  - id: came-back-cough
    tone: grim
    text: <local> came back from <other> with a cough, and has been nailed into a house by the neighbours, with two children. They mean to burn it in six days. A letter from the healer who saw <local.him> there would prove that it is only dust on the lungs, and earns <coins 140>.
    never: [hamlet]
    cast: {local: person, other: settlement}
  - id: preacher-persuaded-half
    tone: wry
    text: A preacher, <local>, has persuaded half the place to stop working and await a golden host from <dungeon>. <local.first> honestly believes it, having never been there. The other half offers <coins 130> to have the preacher shown round and brought back alive.
    cast: {dungeon: dungeon, local: person}
  - id: house-dropped-old
    tone: grim
    text: A house has dropped into an old mine, and knocking still comes from the hole after three days. <local>, who sold the plot knowing this, says that it is only timbers. Two people live, thirty feet down. Digging takes a day and <check str>, and earns <coins 120>.
    never: [hamlet, wet]
    cast: {local: person}
  - id: fires-break-noon
    tone: plain
    text: Fires break out at noon in locked rooms, and a foreign tinker is being blamed. The cause is the fashionable bull's-eye glass sold by <local>, who has guessed and is quietly packing. Proving it earns <coins 90> and the tinker's mule.
    never: [hamlet]
    cast: {local: person}
  - id: dozen-people-begun
    tone: grim
    text: A dozen people have begun to dance and cannot stop, and two have died of it. Their flour is mouldy; <local>, who sold it, knows, and eats only porridge. Finding the cause earns <coins 100>.
    cast: {local: person}
  - id: voice-disused-well
    tone: grim
    text: A voice in a disused well calls children by name, and one has already been caught on the rim. It is the sister of <local>, who pushed her in when both were six, and she is lonely. Bringing up the bones, with <local.first> there to own it, earns <coins 120>.
    cast: {local: person}
  - id: unsigned-letters-telling
    tone: wry
    text: Unsigned letters are telling everyone's secrets, accurately. They are dictated by <local>, who is bedridden beside a chimney that carries sound from the bath house, and is very bored. Stopping them earns <coins 80>; a weekly visitor would do it.
    never: [hamlet]
    cast: {local: person}
  - id: soldier-long-thought
    tone: plain
    text: A soldier long thought dead has come home, and a week later so has another. Each knows all that he should, and the family has split. Both are false. They shared a cell for six years with the real one, who asked each to look after his mother. Getting at the truth earns <coins 70>.
  - id: rats-leaving-gifts
    tone: grim
    text: Rats are leaving gifts on the step of <local>, first crusts, then rings, and now a finger. <local.first> once freed their king from a trap, and they are robbing graves and sickbeds to repay it. Asking him for one last small favour ends the debt, and earns <coins 100>.
    cast: {local: person}
  - id: morning-twelve-old
    tone: grim
    text: Each morning one of twelve old jurors wakes with a rope burn round the neck, deeper every time. The ghost of the man they hanged will stop when <local>, the witness against him, confesses to the crime. Arranging that earns <coins 110>.
    never: [hamlet]
    cast: {local: person}
  - id: shadows-started-arriving
    tone: grim
    text: Shadows here have started arriving a moment late, and the oldest people's not at all. <local>, a portrait cutter, snips a little from each sitter and is sewing a companion. Unpicking it earns <coins 150>. Bright light holds it still.
    cast: {local: person}
  - id: livestock-found-morning
    tone: wondrous
    text: Boulders that ten men could not shift are found each morning set in rings. <local>, a shy child of twelve, has grown giant-strong and does it while asleep. The parents know and are terrified. Finding the child a teacher earns <coins 60> and, in time, a formidable friend.
    cast: {local: person}
  - id: wells-cellars-being
    tone: grim
    text: Wells and cellars are being found with a dead hare in them, and each household so marked loses its stores to rot. <local> is doing it, having begged at those doors in the year that a child starved. Stopping it earns <coins 80>. A headstone, paid for by all, would do it.
    cast: {local: person}
  - id: well-tastes-perfume
    tone: wry
    text: One well tastes of perfume and makes its drinkers sick. <local> hid sixty smuggled jars in a niche down the shaft, and they are cracking one by one. Clearing it earns <coins 50>; the sound jars are worth <coins 160>, and the smuggler's partners want them.
    cast: {local: person}
  - id: stranger-beaten-death
    tone: grim
    text: A stranger was beaten to death here for a theft that <local> committed, and six people had a hand in it. His wife has come looking, and is being told that he never arrived. She offers <coins 70> for the truth; the six offer <coins 150> to have her led away. His dog lies on the grave.
    cast: {local: person}
  - id: dawn-more-house
    tone: wry
    text: Each dawn one more house is found marked with a red cross, and its owners fall ill from fright. <local>, a sleepwalking painter, is marking those who have not paid for work done. Discovering the pattern earns <coins 70>.
    cast: {local: person}
  - id: new-cemetery-rejects
    tone: wry
    text: The new cemetery rejects its dead, who are found each morning stacked politely by the gate. It was laid over an older one, whose tenants object to the weight. A night's parley, or moving the wall ten yards, earns <coins 100>.
    never: [hamlet]
  - id: apprentices-seized-guildhall
    tone: wry
    text: Apprentices have seized the guildhall and are holding the ceremonial plate hostage. They want meat twice a week, which is already paid for; <local>, the cook, sells it. Ending the siege without broken heads earns <coins 180>.
    needs: [large]
    cast: {local: person}
  - id: masked-avenger-beating
    tone: wry
    text: A masked avenger is beating up honest tradesmen. It is <local>, who means well, but takes the names from an informant who runs the rival shops. The bruised offer <coins 200>, and the avenger, once shown the facts, would be a useful ally.
    needs: [large]
    cast: {local: person}
  - id: false-coin-common
    tone: wry
    text: False coin is so common that many shops would rather be paid in eggs. It is struck at night in the real mint by <local>, who is being blackmailed by the mint's own watchman. Stopping it earns <coins 250>, in eggs unless otherwise agreed.
    needs: [large]
    cast: {local: person}
  - id: washing-ducks-lately
    tone: plain
    text: Washing, ducks and lately a child's boat have been pulled under in <river>. <local> has a net strung below the surface to catch contraband floated down by night, and lets a monster take the blame. Hauling it up earns <coins 80> and the week's delivery.
    needs: [river]
    cast: {local: person}
  - id: bridge-groans-night
    tone: grim
    text: The bridge groans at night and drops a stone into the water each dawn. The mason walled into it for luck was promised a yearly cup of wine, which <local> has been drinking. Pouring out twelve years' wine, and begging his pardon, saves it, and earns <coins 120>.
    needs: [bridge]
    cast: {local: person}
  - id: boats-come-back
    tone: wondrous
    text: The boats come back half empty, and seals line the shore, staring. <local> has one of their skins in a locked chest, and is married to its owner. Returning the skin brings back the fish and earns <coins 130>, but two children lose a parent.
    needs: [coast]
    never: [tropical]
    cast: {local: person}
  - id: lake-begun-returning
    tone: wondrous
    text: The lake has begun returning everything ever thrown into it, oldest first. It has reached fifty years ago, and <local>, who sank a rival thirty years ago, is desperate to stop it. Raising the idol that a net dragged down ends it, and earns <coins 150>.
    needs: [shore]
    cast: {local: person}
  - id: winter-fuel-stack
    tone: grim
    text: The winter fuel stack shrinks every night, though it is guarded. The guards are carrying it to a family outlawed last year, who would otherwise freeze. Catching the thieves earns <coins 60>; winning a pardon earns the loyalty of the whole watch.
    climates: [cold]
    never: [hamlet]
  - id: cistern-drops-hands
    tone: plain
    text: The cistern drops a hand's breadth every night, and water now costs more than beer. <local> has tapped it to keep a secret garden, planted by a dead spouse. Finding the pipe earns <coins 140>. The garden holds the only fever-bark for miles.
    climates: [arid]
    cast: {local: person}
    never: [river, shore, wet]
  - id: ants-march-through
    tone: wry
    text: Ants march through the place in a column a yard wide, a different house each night. They are following their queen, whom <local> keeps in a locket and carries on visits to people who have been rude. Freeing her earns <coins 90>.
    climates: [tropical]
    cast: {local: person}
  - id: bees-left-orchards
    tone: wry
    text: The bees have all left, and the orchards will not set. They were not told of a death, because <local> has concealed it to keep drawing the old man's pension. A proper announcement at the hives brings them back, and earns <coins 80>.
    climates: [temperate]
    cast: {local: person}
  - id: sick-being-carried
    tone: grim
    text: The sick are being carried out to <mark> and left, by a vote that everyone regrets. Four are alive there, and mending, since the fever comes from the common well. They have sworn to burn the place when they can walk.
    cast: {mark: landmark}
    promises: {mark: "Four sick people from <town> lie under a sheet stretched on sticks. They are getting better."}
  - id: child-born-alive
    tone: grim
    text: No child has been born alive here for three years. <local> promised them all to a voice in <dungeon>, in return for one who was dying. That child is now six, and well. Unsaying it at the threshold restores the old terms.
    cast: {dungeon: dungeon, local: person}
  - id: sixty-people-burnt
    tone: grim
    text: Sixty people from a burnt valley are camped outside the gate, which is shut. There is food for them or for the inhabitants, until <lair> are driven off the old storehouses near their den. Each night the camp cuts more ladders.
    cast: {lair: lair}
  - id: someone-hanged-killings
    tone: grim
    text: Someone has been hanged for each of three killings, and the killings go on. They are done by <local>, who leads the searches, and has begun asking where the party was on those nights. The victims' shoes are in a row in <local.his> loft.
    cast: {local: person}
  - id: nobody-dreamed-since
    tone: wondrous
    text: Nobody here has dreamed since spring, and people are growing slow and grey. The dreams are caught in a web that a moon-white spider has spun at <mark>, to feed her young. Cutting it frees them all in one night. She would take a willing dreamer's instead.
    cast: {mark: landmark}
    promises: {mark: "A moon-white spider has spun a great web here, which hums with the dreams of <town>."}
  - id: ground-rises-fingers
    tone: wondrous
    text: The ground rises a finger's breadth and falls again, twice a day, and the walls are cracking. The place is built on a sleeper, whom the new well has pricked. Someone must go down and draw out the digger's lost crowbar, which comes away turned to gold worth <coins 200>.
  - id: white-stag-lain
    tone: wondrous
    text: A white stag has lain down in the gateway to die, and every wild creature for miles has come to wait. Nobody can get in or out with a cart. It is trying to reach <mark>. Those who carry it there are given its antlers, and no beast attacks whoever bears them.
    cast: {mark: landmark}
    never: [islet]
  - id: roof-beams-come
    tone: wondrous
    text: The roof beams have come into leaf, and the tables are rooting. <local> brought home a green twig from <dungeon>, and it is waking all the wood within a mile. In a season this will be a grove. Half the people want it carried back, and half do not.
    cast: {dungeon: dungeon, local: person}
  - id: star-come-down
    tone: wondrous
    text: A star has come down to the height of the chimneys, and there has been no night for a month. Hens, crops and tempers are failing. It is looking for <local>, who wished on it as a child and has forgotten what for. An old nurse in <other> remembers.
    cast: {other: settlement, local: person}
  - id: evening-streets-city
    tone: wondrous
    text: Each evening the streets of a city of <age> show through these, a little more solid, with their crowds. People have begun to step across. <local> has set its boundary stone upright again, at <mark>. Laying it flat shuts out the city, and the five who have gone.
    cast: {mark: landmark, age: age, local: person}
    promises: {mark: "An old boundary stone has lately been set upright here. At dusk its shadow has windows in it."}
  - id: giant-come-take
    tone: wondrous
    text: A giant has come to take back the hill, which she set down here while she rested. She is courteous and will wait for people to move. She only needs it to stop a hole that the cold comes through; the roof slab of <dungeon> would do, if someone emptied what is under it.
    cast: {dungeon: dungeon}
    never: [wet, islet]
  - id: word-spoken-now
    tone: wondrous
    text: Every word spoken here now comes back from the walls a day later, in the same voice. The echo of <mark> has been driven from home by <lair>, and has nowhere else to live. Led back, it will repeat for its friends anything ever said there.
    cast: {mark: landmark, lair: lair}
  - id: old-people-growing
    tone: wondrous
    text: The old people are growing younger, a year each week, and the eldest is delighted to be fifty. They drink from a seep in the cellar of <local>. It does not stop at any age. The first to find it is now a child of four, and can no longer explain.
    cast: {local: person}
  - id: wind-blown-since
    tone: wondrous
    text: The wind has not blown here since <local> tied it in a cord, to keep it from a dying father's chest. Smoke lies in the streets and the mills stand. Loosed here, it would take off every roof; it must be carried to <mark> and undone a knot at a time.
    cast: {mark: landmark, local: person}
  - id: migration-blue-butterflies
    tone: wondrous
    text: A migration of blue butterflies has settled on every surface, a hand deep, and will not go on. They steer by a crystal that stood at <mark>, which <local> has taken for a window. Put back, it lifts them in one sheet, and their dust makes a cloak that sheds fire.
    cast: {mark: landmark, local: person}
    never: [cold]
    promises: {mark: "A socket here has been robbed of a crystal. A few blue butterflies circle it."}
  - id: iron-creeping-place
    tone: wondrous
    text: Iron is creeping out of the place by night, nails first, and ploughs are found at the end of furrows that nobody cut. It is going home to a lodestone heart uncovered in the doorway of <dungeon>. Buried again under six feet of earth, the stone sleeps.
    cast: {dungeon: dungeon}
  - id: common-store-burnt
    tone: plain
    text: The common store has burnt, and each half of the place blames the other. <local> dropped the lantern, and was badly burnt saving what could be saved, and is hiding the wounds. They will kill <local.him> unless someone notices. The neighbours would forgive it.
    cast: {local: person}
  - id: only-smith-taken
    tone: plain
    text: The only smith has been taken by <lair>, to work for them, and every broken tool now stays broken. The smith is unhurt, and has been building flaws into all their weapons. Rescuers would have free work for life.
    cast: {lair: lair talks}
    promises: {lair: "The smith of <town> works here on a chain, unhurt. Any weapon from that anvil breaks on its first good blow."}
  - id: closed-market-people
    tone: plain
    text: <other> has closed its market to people from here, over a killing at a fair. <local> struck the blow, and would go and stand trial if sure of arriving alive. The dead man's brothers watch the way.
    cast: {other: settlement, local: person}
  - id: landslip-cut-path
    tone: plain
    text: A landslip has cut the path to the summer grazing, with six children and all the goats beyond it. The only other way passes <lair.place>. The children have lit a fire each night so far.
    cast: {lair: lair}
    never: [wet, islet]
  - id: heirs-hold-half
    tone: plain
    text: Two heirs each hold half the place, and have begun hiring. The will that settles it was buried, by mistake, with a servant who died at <other>. It leaves everything to <local>, who keeps the pigs and would rule well.
    cast: {other: settlement, local: person}
  - id: moon-full-place
    tone: wondrous
    text: The moon has been full over this one place for nine weeks, and wells brim and sleepers walk. <local> caught its reflection in a silver basin, and has kept the lid on. It is the only light by which <local.his> blind child can see.
    cast: {local: person}
