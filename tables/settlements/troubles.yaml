troubles:
  - id: graves-emptied-simple
    text: Three graves have been emptied, and a simple-minded lad is to hang for it. The real trail, which the accusers have not dared follow, leads to <lair>, <lair.way>. His family offers <coins 120> for proof before the month ends.
    cast: {lair: lair man-eater}
  - id: week-goat-staked
    text: Every week a goat is staked out for <lair>, <lair.way>, and the goats are running out. None ever got there; <local>, who takes them, has a fine herd in a hidden pen. Exposing this earns <coins 60> and ten goats.
    cast: {lair: lair, local: person}
  - id: dowry-chest-brides
    text: The dowry chest of six brides was dropped by a carrier fleeing <lair>, <lair.way>. It lies in plain view a bowshot from the den, and weighs as much as a man. The brides offer <coins 150>, and seats at every wedding.
    never: [hamlet]
    cast: {lair: lair}
  - id: children-dare-other
    text: Children dare each other to touch the entrance of <dungeon>, <dungeon.way>. The last to go, <local>, ran away, and is hiding for shame in a hollow a bowshot from it. The parents offer <coins 100>, and assume the worst.
    cast: {dungeon: dungeon, local: person}
  - id: sick-dream-same
    text: The sick all dream of the same doorway, and wake weaker. It is the entrance of <dungeon>, <dungeon.way>, from which <local> took a stone to mend the bread oven. Carrying it back, still hot, ends the sickness and earns <coins 140>.
    cast: {dungeon: dungeon, local: person}
  - id: outlying-plots-abandoned
    text: The outlying plots have been abandoned since huge tracks appeared there. They are blamed on <beast>, <beast.way>, but <local> fakes them to buy land cheaply. The owners would give <coins 150> to see the wooden feet.
    cast: {local: person, beast: great-lair}
  - id: sworn-kill-eleven
    text: <local> has sworn to kill <beast>, <beast.way>, and eleven youngsters have signed up to help. They have pitchforks and a song, and leave at the new moon. Their parents offer <coins 200> to whoever stops them, or gets there first.
    never: [hamlet]
    cast: {local: person, beast: great-lair}
  - id: seed-grain-bought
    text: The seed grain bought from <other>, <other.way>, was boiled, and people are sharpening scythes for a visit. Their own buyer, <local>, bought spoiled stock and kept the difference. The seller's receipt would prove it, and is worth <coins 100> to keep the peace.
    cast: {other: settlement, local: person}
  - id: child-fell-sick
    text: A child who fell sick on a visit to <other>, <other.way>, was buried there, and now stands each night at her mother's window, dusty from the walk. Fetching the coffin home gives her rest, and earns <coins 150>. The sexton there wants <coins 30>.
    cast: {other: settlement}
  - id: bought-debt-place
    text: <local> has bought up every debt in the place, in the name of <faction>, and is taking doors as interest. Half the notes are forged, and <faction.leader> knows nothing of it. The doorless offer <coins 200> to have a complaint carried to <faction.seat>.
    cast: {faction: faction, local: person}
  - id: someone-tells-everything
    text: Someone tells <faction> everything said here, and neighbours suspect each other. The informer is <local>, aged nine, who is paid in sweets and leaves drawings at <mark>, <mark.way>. Ending it gently earns <coins 80> and every door open.
    cast: {faction: faction, local: person, mark: landmark}
  - id: dead-staying-buried
    text: The dead are not staying buried; they get as far as the gate and stand pointing. <local> sold their grave goods to a pedlar, who hid the sack at <mark>, <mark.way>. Bringing it home lays them, and earns <coins 130>.
    cast: {local: person, mark: landmark}
  - id: money-next-years
    text: The money for next year's seed is gone. <local>, who had charge of it, buried it at <mark>, <mark.way>, for fear of robbers, then took a knock on the head and can only draw the place. Finders keep <coins 100> of <coins 400>.
    cast: {local: person, mark: landmark}
  - id: trusted-healer-went
    text: A trusted healer, <local>, went to gather moulds at the mouth of <dungeon>, <dungeon.way>, and a fever has broken out since. <local.first> is camped there with a broken ankle, too stubborn to leave the specimens. Fetching both earns <coins 110> and free doctoring.
    cast: {dungeon: dungeon, local: person}
  - id: dogs-howl-night
    text: Dogs howl all night and tempers are fraying. <local> is secretly rearing an orphaned <lair.one> under the floor, taken from <lair.place>, <lair.way>. Getting it home alive earns <coins 70>, and its kin may remember.
    cast: {local: person, lair: lair beast}
  - id: carriers-refuse-come
    text: Carriers refuse to come, and flour and iron are running short. They blame <lair>, <lair.way>, but are really holding out for double rates. Traders offer <coins 160> to remove the excuse, or to bring one wagon in from <other>.
    cast: {lair: lair, other: settlement}
    never: [islet]
  - id: fortune-teller-named
    text: A fortune-teller has named the day on which <beast> will destroy the place, and people are selling up. The buyer, <local>, paid for the prophecy. Anyone who spends that day watching the den, <beast.way>, and reports back earns <coins 180>.
    cast: {beast: great-lair, local: person}
  - id: half-able-bodied
    text: Half the able-bodied have gone to dig outside <dungeon>, <dungeon.way>, and the work at home is undone. <local>, who sells shovels, planted the nugget that started it. Those left behind offer <coins 120> to get them back before they try going inside.
    cast: {dungeon: dungeon, local: person}
  - id: families-barricaded-street
    text: Two families have barricaded the street, each sure that the other has murdered its child. The pair are married and keeping a shop in <other>, <other.way>, and are afraid to write. Each family would pay <coins 70> for the truth.
    never: [hamlet]
    cast: {other: settlement}
  - id: dragged-off-crawled
    text: <local> was dragged off by <lair>, <lair.way>, and crawled home, and now goes out each night to leave a gate or shutter open for them. The family knows, and offers <coins 150> to have the den emptied before the neighbours find out. That breaks the hold.
    cast: {lair: lair, local: person}
  - id: far-pasture-must
    text: The far pasture must be walked round yearly, or it passes to <other>. Its bounds run by the den of <lair>, <lair.way>, because a bribed surveyor moved a stone. Escorting three elders and a drummer round earns <coins 140>.
    cast: {other: settlement, lair: lair}
    never: [islet]
  - id: coins-turning-soft
    text: Coins here are turning soft and grey, one purse after another. The rot spreads from a single coin that <local> picked up at <dungeon>, <dungeon.way>. Throwing it back over the threshold restores the rest, and earns a grateful <coins 200>.
    cast: {local: person, dungeon: dungeon}
  - id: baby-born-year
    text: Every baby born this year has the same face. <local> made a careless wish at <mark>, <mark.way>, to see a dead sweetheart again, and must be taken there to unsay it, but does not want to. The mothers offer <coins 120>.
    cast: {local: person, mark: landmark}
    never: [hamlet]
  - id: sleepwalkers-leave-nightly
    text: Sleepwalkers leave nightly, all heading for <dungeon>, <dungeon.way>, and have to be roped to their beds. Each has drunk from a cup that <local> found there and gave to the shrine. Smashing it on that doorstep earns <coins 160>.
    cast: {dungeon: dungeon, local: person}
  - id: stoned-poisoning-cattle
    text: <local> is to be stoned for poisoning cattle. The beasts really sicken from licking a block of blue mineral, sold as a tonic by a dealer now in <other>, <other.way>. Bringing the dealer back within six days earns the prisoner's savings, <coins 130>.
    cast: {local: person, other: settlement}
  - id: recruiters-got-fourteen
    text: Recruiters for <faction> got fourteen people drunk and marched them off to <faction.seat>. The contracts are void, having been signed on a holy day, but someone must go and say so. The families offer <coins 15> a head.
    never: [hamlet]
    cast: {faction: faction}
  - id: both-promised-years
    text: Both <faction> and <faction.rival> have been promised this year's entire harvest. <local> took a deposit from each and spent it on medicine for the neighbours. Getting either side to withdraw before collection day earns <coins 220>.
    cast: {faction: faction, local: person}
  - id: toolmaker-took-payment
    text: A toolmaker, <local>, took payment from half the households and vanished. <local.first> is at <mark>, <mark.way>, drinking, having lost the use of one hand and told no one. Bringing <local.him> home to teach earns <coins 60> and free repairs.
    cast: {local: person, mark: landmark}
  - id: old-treaty-must
    text: An old treaty with <lair>, <lair.way>, must be renewed in person this month, or the raids resume. The envoy has died without passing on the ceremony, which was only to take a cheese and listen. A fresh peace earns <coins 150>.
    cast: {lair: lair talks}
  - id: stolen-goods-keep
    text: Stolen goods keep turning up in honest people's beds, and fights follow. <local> is planting them, to keep the watch busy on the nights when supplies go out to <lair>, <lair.way>. Catching the cart earns <coins 140>.
    never: [hamlet]
    cast: {local: person, lair: lair talks}
  - id: bounties-emptied-common
    text: Bounties on <lair.many> have emptied the common purse, yet there are as many as ever. <local> steals the same trophies back from the store each week. The real den is <lair.place>, <lair.way>. Ending either nuisance earns <coins 100>.
    never: [hamlet]
    cast: {lair: lair, local: person}
  - id: shrines-lamp-gone
    text: The shrine's lamp has gone out, and the newly dead cannot find their way and linger by their beds. <local> let it die while courting, and blames demons. It must be relit with fire kindled at <mark>, <mark.way>, and carried home burning. That earns <coins 90>.
    cast: {local: person, mark: landmark}
  - id: treasure-map-tearing
    text: A treasure map is tearing the place apart, as five households each hold a piece and burgle the rest. Joined, it merely shows the way to <dungeon>, <dungeon.way>. Whoever gets them to one table is offered <coins 50> and the job of going.
    cast: {dungeon: dungeon}
  - id: people-leaving-food
    text: People are leaving food out for a ghost that weeps in the granary, and stores are low. It is really <local>, sole survivor of a company that went into <dungeon>, <dungeon.way>. Coaxing the wretch out earns <coins 60> and a true account of the first two rooms.
    cast: {local: person, dungeon: dungeon}
  - id: letters-those-moved
    text: Letters from those who moved to <other>, <other.way>, have stopped, along with the money in them. <local>, the carrier, has been dumping the bag at <mark> rather than finish the walk. The backlog holds <coins 300>, a third of it offered as reward.
    cast: {other: settlement, local: person, mark: landmark}
  - id: lottery-choose-someone
    text: A lottery is to choose someone to be sent to <beast>, <beast.way>. <local> invented the custom, sells exemptions, and turns the loser loose over the border. Those too poor to buy one have scraped up <coins 90> to see it stopped.
    cast: {beast: great-lair, local: person}
  - id: half-watch-resigned
    text: Half the watch has resigned, after seeing lights advance from the direction of <dungeon>, <dungeon.way>. The lights are smugglers led by <local>, who find the reputation useful. Unmasking them earns <coins 120>; joining them pays <coins 20> a trip.
    never: [hamlet]
    cast: {dungeon: dungeon, local: person}
  - id: founding-charter-lost
    text: The founding charter is lost, and a claimant is coming to turn everyone into serfs. <local> pawned it in <other>, <other.way>, where it has been made into a lampshade, still legible. Recovering it within the fortnight earns <coins 200>.
    cast: {local: person, other: settlement}
  - id: hunters-come-home
    text: Hunters come home with nothing and have begun accusing each other of witchcraft. The game has been scared off by <lair>, <lair.way>, as <local> knows but cannot say without admitting to poaching. Shifting them earns <coins 130> and a month's meat.
    never: [tropical]
    cast: {lair: lair, local: person}
  - id: took-youngsters-torchbearers
    text: <party> took three youngsters from here as torchbearers against <lair>, <lair.way>, and came back without them. Two are dead. The third is alive in a cleft near the den, with a crushed foot and four days' water. The families offer <coins 150>.
    never: [hamlet]
    cast: {party: party, lair: lair}
  - id: stranger-died-gate
    text: A stranger died at the gate, and everyone who shared out his belongings is going numb from the feet up. His last words asked for burial at <mark>, <mark.way>. Taking him there, with every button restored, cures them and earns <coins 120>.
    cast: {mark: landmark}
  - id: prize-bull-herd
    text: The prize bull, on which every herd depends, has broken out and settled within sight of <lair>, <lair.way>. So far they have let him be. He follows only <local>, who is eighty and must be carried. His return earns <coins 110>.
    cast: {lair: lair, local: person}
    never: [islet]
  - id: came-back-cough
    text: <local> came back from <other>, <other.way>, with a cough, and has been nailed into a house by the neighbours, with two children. They mean to burn it in six days. A letter from the healer who saw <local.him> there would prove that it is only dust on the lungs, and earns <coins 140>.
    never: [hamlet]
    cast: {local: person, other: settlement}
  - id: preacher-persuaded-half
    text: A preacher, <local>, has persuaded half the place to stop working and await a golden host from <dungeon>, <dungeon.way>. <local.first> honestly believes it, having never been there. The other half offers <coins 130> to have the preacher shown round and brought back alive.
    cast: {dungeon: dungeon, local: person}
  - id: house-dropped-old
    text: A house has dropped into an old mine, and knocking still comes from the hole after three days. <local>, who sold the plot knowing this, says that it is only timbers. Two people live, forty feet down. Digging takes a day and <check str>, and earns <coins 120>.
    never: [hamlet, wet]
    cast: {local: person}
  - id: fires-break-noon
    text: Fires break out at noon in locked rooms, and a foreign tinker is being blamed. The cause is the fashionable bull's-eye glass sold by <local>, who has guessed and is quietly packing. Proving it earns <coins 90> and the tinker's mule.
    never: [hamlet]
    cast: {local: person}
  - id: dozen-people-begun
    text: A dozen people have begun to dance and cannot stop, and two have died of it. Their flour is mouldy; <local>, who sold it, knows, and eats only porridge. Finding the cause earns <coins 100>, and the dancers' worn-out shoes hung up in the party's honour.
    cast: {local: person}
  - id: voice-disused-well
    text: A voice in a disused well calls children by name, and one has already been caught on the rim. It is the sister of <local>, who pushed her in when both were six, and she is lonely. Bringing up the bones, with <local.first> there to own it, earns <coins 120>.
    cast: {local: person}
  - id: unsigned-letters-telling
    text: Unsigned letters are telling everyone's secrets, accurately. They are dictated by <local>, who is bedridden beside a chimney that carries sound from the bath house, and is very bored. Stopping them earns <coins 80>; a weekly visitor would do it.
    never: [hamlet]
    cast: {local: person}
  - id: soldier-long-thought
    text: A soldier long thought dead has come home, twice. Each knows all that he should, and the family has split. Both are false. They shared a cell for six years with the real one, who asked each to look after his mother. Getting at the truth earns <coins 70>.
  - id: rats-leaving-gifts
    text: Rats are leaving gifts on the step of <local>, first crusts, then rings, and now a finger. <local.first> once freed their king from a trap, and they are robbing graves and sickbeds to repay it. Asking him for one last small favour ends the debt, and earns <coins 100>.
    cast: {local: person}
  - id: morning-twelve-old
    text: Each morning one of twelve old jurors wakes with a rope burn round the neck, deeper every time. The ghost of the man they hanged will stop when <local>, the witness against him, confesses to the crime. Arranging that earns <coins 110>.
    never: [hamlet]
    cast: {local: person}
  - id: shadows-started-arriving
    text: Shadows here have started arriving a moment late, and the oldest people's not at all. <local>, a portrait cutter, snips a little from each sitter and is sewing a companion. Unpicking it earns <coins 150>. It hides under the bed, and bright light holds it still.
    cast: {local: person}
  - id: livestock-found-morning
    text: Livestock is found each morning on the roofs, unharmed. <local>, a shy child of twelve, has grown giant-strong and does it while asleep. The parents know and are terrified. Finding the child a teacher earns <coins 60> and, in time, a formidable friend.
    cast: {local: person}
  - id: wells-cellars-being
    text: Wells and cellars are being found with a dead hare in them, and each household so marked loses its stores to rot. <local> is doing it, having begged at those doors in the year that a child starved. Stopping it earns <coins 80>. A headstone, paid for by all, would do it.
    cast: {local: person}
  - id: well-tastes-perfume
    text: One well tastes of perfume and makes its drinkers sick. <local> hid forty smuggled jars in a niche down the shaft, and they are cracking one by one. Clearing it earns <coins 50>; the sound jars are worth <coins 160>, and the smuggler's partners want them.
    cast: {local: person}
  - id: stranger-beaten-death
    text: A stranger was beaten to death here for a theft that <local> committed, and six people had a hand in it. His wife has come looking, and is being told that he never arrived. She offers <coins 70> for the truth; the six offer <coins 150> to have her led away. His dog lies on the grave.
    cast: {local: person}
  - id: dawn-more-house
    text: Each dawn one more house is found marked with a red cross, and its owners fall ill from fright. <local>, a sleepwalking painter, is marking those who have not paid for work done. Discovering the pattern earns <coins 70>.
    cast: {local: person}
  - id: new-cemetery-rejects
    text: The new cemetery rejects its dead, who are found each morning stacked politely by the gate. It was laid over an older one, whose tenants object to the weight. A night's parley, or moving the wall ten yards, earns <coins 100>.
    never: [hamlet]
  - id: apprentices-seized-guildhall
    text: Apprentices have seized the guildhall and are holding the ceremonial plate hostage. They want meat twice a week, which is already paid for; <local>, the cook, sells it. Ending the siege without broken heads earns <coins 180>.
    needs: [large]
    cast: {local: person}
  - id: masked-avenger-beating
    text: A masked avenger is beating up honest tradesmen. It is <local>, who means well, but takes the names from an informant who runs the rival shops. The bruised offer <coins 200>, and the avenger, once shown the facts, would be a useful ally.
    needs: [large]
    cast: {local: person}
  - id: false-coin-common
    text: False coin is so common that many shops would rather be paid in eggs. It is struck at night in the real mint by <local>, who is being blackmailed by the mint's own watchman. Stopping it earns <coins 250>, in eggs unless otherwise agreed.
    needs: [large]
    cast: {local: person}
  - id: washing-ducks-lately
    text: Washing, ducks and lately a child's boat have been pulled under in <river>. <local> has a net strung below the surface to catch contraband floated down by night, and lets a monster take the blame. Hauling it up earns <coins 80> and the week's delivery.
    needs: [river]
    cast: {local: person}
  - id: bridge-groans-night
    text: The bridge groans at night and drops a stone into the water each dawn. The mason walled into it for luck was promised a yearly cup of wine, which <local> has been drinking. Paying twelve years' arrears saves it, and earns <coins 120>.
    needs: [bridge]
    cast: {local: person}
  - id: boats-come-back
    text: The boats come back half empty, and seals line the shore, staring. <local> has one of their skins in a locked chest, and is married to its owner. Returning the skin brings back the fish and earns <coins 130>, but two children lose a parent.
    needs: [coast]
    never: [tropical]
    cast: {local: person}
  - id: lake-begun-returning
    text: The lake has begun returning everything ever thrown into it, oldest first. It has reached forty years ago, and <local>, who sank a business partner thirty years ago, is desperate to stop it. Raising the idol that a dredger knocked over ends it, and earns <coins 150>.
    needs: [shore]
    cast: {local: person}
  - id: winter-fuel-stack
    text: The winter fuel stack shrinks every night, though it is guarded. The guards are carrying it to a family outlawed last year, who would otherwise freeze. Catching the thieves earns <coins 60>; winning a pardon earns the loyalty of the whole watch.
    climates: [cold]
    never: [hamlet]
  - id: cistern-drops-hands
    text: The cistern drops a hand's breadth every night, and water now costs more than beer. <local> has tapped it to keep a secret garden, planted by a dead spouse. Finding the pipe earns <coins 140>. The garden holds the only fever-bark for miles.
    climates: [arid]
    cast: {local: person}
    never: [river, shore, wet]
  - id: ants-march-through
    text: Ants march through the place in a column a yard wide, a different house each night. They are following their queen, whom <local> keeps in a locket and carries on visits to people who have been rude. Freeing her earns <coins 90>.
    climates: [tropical]
    cast: {local: person}
  - id: bees-left-orchards
    text: The bees have all left, and the orchards will not set. They were not told of a death, because <local> has concealed it to keep drawing the old man's pension. A proper announcement at the hives brings them back, and earns <coins 80>.
    climates: [temperate]
    cast: {local: person}
