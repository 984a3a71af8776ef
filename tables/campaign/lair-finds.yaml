# Something in a lair, beside its hoard, that leads on to another place.
lair-finds:
  - {id: delvers-boot-way, cast: {to: dungeon}, text: "A delver's boot, with the way to <to> inked inside the cuff: <to.way>.", tone: plain}
  - {id: half-letter-seen, cast: {to: dungeon}, text: "Half a letter: \"... have seen it myself, <to.prize>, in <to>. Bring rope, and tell no one.\" The writer's bones lie under it.", tone: plain}
  - {id: tin-whistle-tied, cast: {to: dungeon}, text: "A tin whistle tied to a label that names <to>. It was their call to assemble. Blown there, it makes <to.who> stop and listen for a round, once.", tone: plain}
  - {id: articles-company-formed, cast: {to: dungeon}, text: "Articles of a company formed to loot <to>. The last of its six members murdered the rest, crossed out their names, and died here.", tone: grim}
  - {id: shield-route-scratched, cast: {to: dungeon}, text: "A shield with a route scratched on the back. It ends at <to>, <to.way>, and marks a dry, hidden camp near the entrance.", tone: plain}
  - {id: leaving-finder-share, cast: {to: dungeon}, text: "A will, leaving to the finder \"my share of <to.prize>, as soon as somebody gets it out of <to>\".", tone: wry}
  - {id: sketchbook-drawn-hiding, cast: {to: dungeon}, text: "A sketchbook of <to.who>, drawn from hiding at <to>. An evening's study gives <term advantage> on the first attempt to sneak past them.", tone: plain}
  - {id: scholars-note-hand, cast: {to: dungeon, buyer: settlement}, text: "A scholar's note of hand, good for <coins 2d4*20> at <buyer> in return for a rubbing from any wall in <to>.", tone: wry}
  - {id: homing-pigeons-empty, cast: {to: dungeon}, text: "A homing pigeon's empty basket, and the message it never carried. It begs for food to be sent to a camp outside <to>. It is two years old.", tone: grim}
  - {id: wedding-ring-engraved, cast: {kin: resident}, text: "A wedding ring (<coins 20>) engraved with the name of <kin>, of <kin.home>, who would give a season's lodging to learn how it came here.", tone: grim}
  - {id: parcel-addressed-years, cast: {kin: resident}, text: "A parcel addressed to <kin> at <kin.home>, three years late. It holds a dead brother's apology and his ring.", tone: plain}
  - {id: wooden-leg-stamped, cast: {kin: resident}, text: "A wooden leg, stamped as the property of <kin> of <kin.home>. It was lent, and it is hollow: <coins 4d10> rattle inside.", tone: wry}
  - {id: signed-note-owes, cast: {kin: resident}, text: "A signed note that <kin> of <kin.home> owes the bearer <coins 3d6*10>. <kin.first> cannot pay, but will do nearly anything else.", tone: wry}
  - {id: childs-shoe-child, cast: {kin: resident}, text: "A child's shoe. The child got home to <kin.home>, where <kin> has sat up with it through nightmares ever since. Proof that this lair has been emptied would calm the child, and earn <coins 30>.", tone: plain}
  - {id: portrait-worn-soft, cast: {kin: resident}, text: "A portrait of <kin>, of <kin.home>, worn soft with kissing. <kin.first> had no idea, and will pay <coins 30> for the bones of whoever carried it.", tone: wry}
  - {id: guides-receipt-signed, cast: {kin: resident}, text: "A guide's receipt, signed by <kin> of <kin.home>, for leading the dead traveller here. It calls this a safe camp. <kin.first> knew better, and has led out two more since.", tone: grim}
  - {id: bronze-door-family, cast: {town: settlement}, text: "The bronze door of a family tomb in <town> <term heavy>. It was torn off when the tomb was robbed. The family has kept watch at the open tomb every night since, and would adopt whoever brought it back.", tone: plain}
  - {id: tax-collectors-satchel, cast: {town: settlement}, text: "A tax collector's satchel, listing who in <town> has hidden what. <town.ruler> pays <coins 80> for it; the people named would club together for <coins 120>.", tone: wry}
  - {id: cellar-key-keepers, cast: {town: settlement}, text: "The cellar key of <town.inn>, in <town>. It was on the keeper's daughter when she vanished. Whoever brings it, and the news, will never pay for a bed there.", tone: grim}
  - {id: sealed-pardon-prisoner, cast: {town: settlement}, text: "A sealed pardon for a prisoner who is still waiting in <town>. Freed, the prisoner carries the party's torches for a year.", tone: plain}
  - {id: midwifes-bag-list, cast: {town: settlement}, text: "A midwife's bag from <town>, with her private list of births. It shows that <town.ruler> was swapped for a stillborn child, and is worth <coins 80> to the ruler or a rival.", tone: plain}
  - {id: box-seed-kind, cast: {town: settlement}, text: "A box of seed, of a kind that blight cannot touch, ordered by <town>. Without it there will be no harvest there next year.", tone: plain}
  - {id: bones-watchman-sword, cast: {town: settlement}, text: "The bones of a watchman from <town>, with his sword broken in his hand. He is called a deserter there, and his mother is shunned. The sword would clear his name.", tone: grim}
  - {id: belt-pricked-picture, cast: {mark: landmark}, text: "A belt pricked with a picture of <mark>, <mark.way>. Twenty paces north of it, a yard down, is a jar of <coins 4d6*10>.", tone: plain}
  - {id: thiefs-confession-unsent, cast: {mark: landmark, loot: valuable}, text: "A thief's confession, unsent. Under a flat stone on the sunrise side of <mark> lies <loot>.", tone: plain, promises: {mark: "Under a flat stone on the sunrise side lies <loot>."}}
  - {id: quartermasters-slate-spears, cast: {mark: landmark}, text: "A quartermaster's slate. Two spears, a tent and a month's biscuit are buried in a tarred cask, under a heap of stones beside <mark>.", tone: plain, promises: {mark: "Under a heap of stones is a tarred cask, with two spears, a tent and a month's biscuit."}}
  - {id: token-broken-half, cast: {mark: landmark, waiting: person}, text: "Half a lovers' token, on a skeleton. <waiting>, who does not know of the death, brings the other half to <mark> at each full moon, and waits until morning.", tone: grim}
  - {id: apprentices-exercise-book, cast: {mark: landmark, words: spell}, text: "An apprentice's exercise book. Homework was hidden from the master in a bottle beside <mark>: a scroll of <words>.", tone: wry, promises: {mark: "A corked bottle is hidden here, with a scroll of <words> in it."}}
  - {id: hunters-diary-forty, cast: {beast: great-lair}, text: A hunter's diary of a summer spent watching <beast>. Whoever reads it acts first when they meet., tone: plain}
  - {id: chewed-poster-offering, cast: {beast: great-lair, town: settlement}, text: "A torn proclamation from <town>, offering <coins 2d4*100> for the end of <beast>. The offer stands.", tone: plain}
  - {id: dead-couriers-tube, cast: {us: faction}, text: "A dead courier's tube, under the seal of <us>. <us.leader> pays <coins 70> for it unopened at <us.seat>; <us.rival> pay double, opened.", tone: plain}
  - {id: full-set-clothes, cast: {us: faction}, text: "A full set of the clothes and tokens of <us>, barely stained. They would get one person into <us.seat> unquestioned.", tone: plain}
  - {id: bones-someone-sent, cast: {us: faction}, text: "The bones of someone sent here by <us>, with orders to use the creatures against <us.rival>. At <us.seat>, the orders can be traded for one large favour, to keep them secret.", tone: plain}
  - {id: helmet-marked-name, cast: {them: party, town: settlement}, text: "A helmet marked with the name of <them.leader>, who has been telling everyone in <town> that <them> cleared this place, and would pay <coins 60> to have it back quietly.", tone: wry}
  - {id: trappers-map-skulls, cast: {other: lair}, text: "A trapper's map with two skulls on it. One is here, and the other is <other.place>, <other.way>.", tone: plain}
  - {id: cloak-reeks-wearer, cast: {other: lair}, text: "A cloak that reeks of <other>. Its wearer is taken for one of them, in the dark, until it is washed.", tone: plain}
  - id: iron-collar-filed
    tone: grim
    text: An iron collar, filed half through, stamped with the mark of <us>. Its wearer fled this far. Others like it are worn by people who are held in secret at <us.seat>.
    cast: {us: faction}
  - id: stake-cut-tether
    tone: grim
    text: A stake and a cut tether, with six withered garlands. The people of <town> believe that they buy peace by leaving one of their own here each year, and will deny it.
    cast: {town: settlement}
  - id: strip-shirt-written
    tone: grim
    text: "A strip of shirt, written on in blood: \"We left our guide walled up in <to>, still calling. Somebody go back.\" It is years old, and she is dead."
    cast: {to: dungeon}
  - id: physicians-case-flask
    tone: grim
    text: A physician's case, with the one flask that would end the long sickness of <kin>, of <kin.home>. It could instead cure any one poisoning in the party.
    cast: {kin: resident}
  - id: hamstrung-skeleton-knife
    tone: grim
    text: A hamstrung skeleton, with a knife of <them> lodged behind the knee. <them.leader> crippled a porter and left him, so that the rest could escape.
    cast: {them: party}
  - id: hunters-jawbone-wired
    tone: grim
    text: "A hunter's bones, and a note: \"Fled here from <other.place>. My brother is still there, in a pit behind the den.\" He has since died, with <coins 30> in his belt."
    cast: {other: lair}
  - id: gravediggers-list-prices
    tone: grim
    text: A gravedigger's list from <town>, of the bodies that he dug up and sold, with prices. The last three people on it are still alive, and he had been paid to kill them.
    cast: {town: settlement}
  - id: stone-egg-warm
    tone: wondrous
    text: A stone egg, warm on one side. However it is turned, the warm side faces <to>, where it will hatch a small stone bird that flies ahead, once, to the way down.
    cast: {to: dungeon}
  - id: shell-heard-wind
    tone: wondrous
    text: A shell in which <mark> can be heard, with its wind and birds and anyone talking there. Carried to the place, it falls silent for good.
    cast: {mark: landmark}
  - id: cast-off-piece
    tone: wondrous
    text: A scrap shed from the hide of <beast>, wrapped in silk. The creature will let whoever carries it come within ten paces, once, and look as long as they like.
    cast: {beast: great-lair}
  - id: seedling-dead-pilgrims
    tone: wondrous
    text: A seedling in a dead pilgrim's hat, green after years in the dark. A label gives it to <town>. Planted there, it shades the whole street within a month.
    cast: {town: settlement}
  - id: portrait-exact-last
    tone: wondrous
    text: A portrait of <kin>, of <kin.home>, exact to the last scar, on a tile fired by <age>. <kin.first> is one of that people born again, and on seeing it will be able to read their writing.
    cast: {kin: resident, age: age}
  - id: glass-rod-holding
    tone: wondrous
    text: A glass rod holding one ray of sunrise. Broken beside <mark>, it shows the place on its first morning, and someone hiding <loot> where it still lies.
    cast: {mark: landmark, loot: valuable}
    promises: {mark: "Buried six feet down, with no mark to find it by, lies <loot>."}
  - id: bronze-leaf-tree
    tone: wondrous
    text: A bronze leaf from a tree that grew in <to>. Carried there, it shivers whenever a door opens on the same floor.
    cast: {to: dungeon}
  - id: quiver-white-feathers
    tone: wondrous
    text: A white feather as tall as a door, labelled as found at <mark>. Planted there, it brings down a bird that will carry one rider three hexes, once.
    cast: {mark: landmark}
  - id: cage-holding-cricket
    tone: wondrous
    text: A cage holding a cricket of green copper, still singing. Set down in <to>, it hops towards <to.prize>, and waits at shut doors.
    cast: {to: dungeon}
  - id: flask-water-well
    tone: wondrous
    text: A flask of water from the well of <town>, carried by someone homesick. The street can be seen in it, small and sunlit, and anyone who is in it now.
    cast: {town: settlement}
  - id: mules-pannier-wax
    tone: plain
    text: A mule's pannier, with a wax impression of a key. Its label names <to>. A key cut from it opens the first locked door there.
    cast: {to: dungeon}
  - id: surveyors-staff-notched
    tone: plain
    text: A surveyor's staff, notched with the depths of three pits in <to>. Whoever carries it has <term advantage> to notice the first trap there.
    cast: {to: dungeon}
  - id: thin-dog-alive
    tone: plain
    text: A thin dog, alive, wedged where nothing could reach it. Fed, it leads the way home to <kin>, of <kin.home>, who had given it up along with the son who took it out.
    cast: {kin: resident}
  - id: guest-token-bronze
    tone: plain
    text: A guest token of <town>, in bronze, one of only three ever given. <town.ruler> must lodge and defend whoever shows it, for nine days.
    cast: {town: settlement}
  - id: scouts-tally-sentries
    tone: plain
    text: A scout's tally of the sentries at <us.seat>, with the hour at which they change. It was on its way to <us.rival>.
    cast: {us: faction}
  - id: spear-barb-lashed
    tone: plain
    text: A spear with a shard broken from <beast> lashed on for a point. It has <attack +2> against that creature, which knows the smell of it.
    cast: {beast: great-lair}
  - id: pack-left-spare
    tone: plain
    text: A pack left by <them>, with a spare of everything and a note to meet at <mark>. They still call there, and would share a camp with whoever brought news.
    cast: {them: party, mark: landmark}
  - id: herbalists-press-plant
    tone: plain
    text: A herbalist's press, with one plant ringed and labelled as growing at <mark>. There is one handful a year. Chewed fresh, it ends any poisoning.
    cast: {mark: landmark}
  - id: trail-old-blood
    tone: plain
    text: The bones of one of their own, scored by wounds. It died in a raid on <other.place>, and the rest will not follow anyone who runs that way.
    cast: {other: lair}
  - id: sack-seed-corn
    tone: grim
    text: A sack of seed corn with the seal of <town>, beside the bones of the man who stole it. He was taking it to his starving children. <town.ruler> would give <coins 30> for it.
    cast: {town: settlement}
  - id: gag-pair-wrist
    tone: grim
    text: A gag and a pair of wrist cords, and a dress that <kin>, of <kin.home>, would know. Its wearer was left here by her husband, who has always said that she ran away.
    cast: {kin: resident}
  - id: fingers-purse-ransom
    tone: grim
    text: Three fingers in a purse, and a ransom note that was never delivered. The captive starved at <mark>, under a trapdoor that is still bolted.
    cast: {mark: landmark}
    promises: {mark: "Under the turf is a bolted trapdoor, and under that a skeleton with seven fingers."}
  - id: bone-someone-scratched
    tone: grim
    text: "A bone scratched with a last message: \"Six of us went into <to>, for <to.prize>. Only I got out. Do not go.\" Below is a sketch of the entrance."
    cast: {to: dungeon}
  - id: ball-amber-lit
    tone: wondrous
    text: A ball of amber with a lit room inside it. The room is in <to>, and whatever is in it now can be seen, very small.
    cast: {to: dungeon}
  - id: reed-pipe-plays
    tone: wondrous
    text: A reed pipe that plays by itself when the wind is from <mark>. Carried there, it is answered from under the ground, and a spring breaks out that runs for a year.
    cast: {mark: landmark}
  - id: shadow-owner-cowering
    tone: wondrous
    text: A shadow with no owner, cowering on the wall. It goes along with anyone who carries a light, as far as <town>, where an old man has sat indoors for thirty years for want of it.
    cast: {town: settlement}
  - id: swaddled-stone-creatures
    tone: wondrous
    text: A swaddled stone, which the creatures have been keeping warm. It was taken from <mark>. Put back, it grows a foot a year, and whoever brought it cannot be surprised in that hex.
    cast: {mark: landmark}
  - id: map-woven-living
    tone: wondrous
    text: A map woven in living moss, which has kept up with the country. One spot is in flower, and it is <to>, <to.way>.
    cast: {to: dungeon}
