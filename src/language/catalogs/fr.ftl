### French. A model translated this from en.ftl, which has the notes on each message.

language-name = Français

## Lists and numbers

list-and = { $most } et { $last }
list-or = { $most } ou { $last }
list-more = { $count } de plus
label = { $label } :
quoted = « { $words } »
number-range = { $least } à { $most }
cards = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
points = { $count ->
    [one] { $number } { $one }
   *[other] { $number } { $several }
}
books = { $count ->
    [one] { $count } { $one }
   *[other] { $count } { $several }
}
picks-up-to = jusqu'à { $cards }
picks-between = { $least } à { $cards }
you = toi

## Cards

rank = { $rank ->
    [ace] as
    [two] deux
    [three] trois
    [four] quatre
    [five] cinq
    [six] six
    [seven] sept
    [eight] huit
    [nine] neuf
    [ten] dix
    [jack] valet
    [queen] dame
   *[king] roi
}
ranks = { $rank ->
    [jack] valets
    [queen] dames
    [king] rois
   *[other] { rank }
}
suit = { $suit ->
    [clubs] trèfle
    [diamonds] carreau
    [hearts] cœur
   *[spades] pique
}
card-color = { $color ->
    [red] rouge
   *[black] noir
}
french-card = { rank } de { suit }
the-french-card = { $rank ->
    [ace] l'{ french-card }
    [queen] la { french-card }
   *[other] le { french-card }
}
all-four = les quatre { ranks }
several-of-a-rank = { $count ->
    [2] deux
   *[3] trois
} { ranks } ({ $suits })
wanted-rank = des { ranks }
wanted-rank-of-color = des { ranks } { $color ->
    [red] rouges
   *[black] { $rank ->
        [queen] noires
       *[other] noirs
    }
}
wanted-phrase = { quoted }
named-card = { $shape ->
    [noun] la carte { $name }
    [title] { $name }
   *[words] « { $name } »
}
copies-of-card = { $count } cartes { $shape ->
    [words] « { $name } »
   *[other] { $name }
}
unseen-cards = { $count ->
    [1] une carte
    [one] { $count } carte
   *[other] { $count } cartes
}

## Words that many rulesets use. A ruleset's own translation comes before these.

book-one = { $kind ->
    [four] carré
    [pair] paire
    [family] famille
   *[other] série
}
book-several = { $kind ->
    [four] carrés
    [pair] paires
    [family] familles
   *[other] séries
}
book-a = { $kind ->
    [other] une série « { $book } »
    [four] un { book-one }
   *[book] une { book-one }
}
common-pond = pioche
common-discards = défausse
common-point = point
common-points = points
common-miss = Pioche !
common-joker = Joker
common-rank = valeur
common-suit = enseigne
common-color = couleur
common-value = valeur
common-family = famille
common-player = Joueur
common-families-summary = Réunis des familles entières, un membre à la fois.
common-matches-summary = Annonce une de tes cartes, et demande celle qui va avec.
common-pairs-summary = Demande une carte que tu as déjà, et forme des paires.
common-shared-answers = Certaines cartes vont avec plusieurs autres, et n'importe laquelle convient. Dès que tu as deux cartes qui vont ensemble, montre-les et pose-les. Chaque paire vaut 1 point.
title-with = { $game } avec { $extras }

## The story

story-ask = { $who ->
    [you] Tu demandes { $wanted } à { $target }.
    [to-you] { $player } te demande { $wanted }.
   *[other] { $player } demande { $wanted } à { $target }.
}
story-ask-everyone = { $who ->
    [you] Tu demandes { $wanted } à tout le monde.
   *[other] { $player } demande { $wanted } à tout le monde.
}
story-ask-aloud = { $who ->
    [you] Tu demandes : « { $words } »
   *[other] { $player } demande : « { $words } »
}
story-ask-someone-aloud = { $who ->
    [you] Tu demandes à { $target } : « { $words } »
    [to-you] { $player } te demande : « { $words } »
   *[other] { $player } demande à { $target } : « { $words } »
}
everyone = Tous
story-says = { $who ->
    [you] Tu dis : « { $words } »
   *[other] { $player } dit : « { $words } »
}
story-unanswered = La demande reste sans réponse.
story-dealt = { $who ->
    [you] Tu reçois { $cards }.
   *[other] { $player } reçoit { $cards }.
}
story-hand-over = { $who ->
    [you] Tu donnes { $cards }.
   *[other] { $player } donne { $cards }.
}
story-draw = { $who ->
    [you] Tu pioches { $cards }.
   *[other] { $player } pioche { $cards }.
}
story-refill = { $who ->
    [you] Tu refais ta main avec { $cards }.
   *[other] { $player } refait sa main avec { $cards }.
}
story-give = { $who ->
    [you] Tu donnes { $cards } à { $target }.
    [to-you] { $player } te donne { $cards }.
   *[other] { $player } donne { $cards } à { $target }.
}
story-put-down = { $who ->
    [you] Tu déposes { $cards }.
   *[other] { $player } dépose { $cards }.
}
story-add-to-book = { $who ->
    [you] Tu ajoutes { $cards } aux cartes posées par { $target } ({ $book }).
    [to-you] { $player } ajoute { $cards } à tes cartes posées ({ $book }).
   *[other] { $player } ajoute { $cards } aux cartes posées par { $target } ({ $book }).
}
story-add-to-own-book = { $who ->
    [you] Tu ajoutes { $cards } à tes cartes posées ({ $book }).
   *[other] { $player } ajoute { $cards } à ses propres cartes posées ({ $book }).
}
story-take = { $who ->
    [you] Tu prends { $cards } dans la { $pile ->
        [pioche] pioche
       *[other] pile « { $pile } »
    }.
   *[other] { $player } prend { $cards } dans la { $pile ->
        [pioche] pioche
       *[other] pile « { $pile } »
    }.
}
story-put-on = { $who ->
    [you] Tu mets { $cards } sur la { $pile ->
        [pioche] pioche
       *[other] pile « { $pile } »
    }.
   *[other] { $player } met { $cards } sur la { $pile ->
        [pioche] pioche
       *[other] pile « { $pile } »
    }.
}
story-put-under = { $who ->
    [you] Tu glisses { $cards } sous la { $pile ->
        [pioche] pioche
       *[other] pile « { $pile } »
    }.
   *[other] { $player } glisse { $cards } sous la { $pile ->
        [pioche] pioche
       *[other] pile « { $pile } »
    }.
}
story-put-back = { $who ->
    [you] Tu remets { $cards } dans la { $pile ->
        [pioche] pioche
       *[other] pile « { $pile } »
    }.
   *[other] { $player } remet { $cards } dans la { $pile ->
        [pioche] pioche
       *[other] pile « { $pile } »
    }.
}
story-discard = { $who ->
    [you] Tu défausses { $cards }.
   *[other] { $player } défausse { $cards }.
}
story-take-back = { $who ->
    [you] Tu reprends { $cards }.
   *[other] { $player } reprend { $cards }.
}
story-between-piles = On prend { $cards } dans la { $from ->
    [pioche] pioche
   *[other] pile « { $from } »
} pour { $count ->
    [one] la
   *[other] les
} mettre { $end ->
    [on] sur
    [under] sous
   *[to] dans
} la { $to ->
    [pioche] pioche
   *[other] pile « { $to } »
}.
story-lucky = Bonne pioche !
story-show = { $who ->
    [you] Tu montres { $cards }.
   *[other] { $player } montre { $cards }.
}
story-nobody-holds = Personne n'a { $cards } en main.
story-lay = { $who ->
    [you] Tu poses { $books } : { $list }.
   *[other] { $player } pose { $books } : { $list }.
}
story-lay-alike = { $who ->
    [you] Tu poses { $books } de cartes { $name }.
   *[other] { $player } pose { $books } de cartes { $name }.
}
story-laid = { $who ->
    [you] Tu as posé { $list }.
   *[other] { $player } a posé { $list }.
}
story-nothing-to-ask = { $who ->
    [you] Tu n'as rien à demander.
   *[other] { $player } n'a rien à demander.
}
story-move = { $who ->
    [you] Tu annonces « { $label } ».
   *[other] { $player } annonce « { $label } ».
}
story-answer = { $who ->
    [you] Tu réponds : { $answer }
   *[other] { $player } répond : { $answer }
}
answer-none = rien
story-right = Bonne réponse !
story-wrong = Ce n'est pas ça.
story-no-reply = { $who ->
    [you] Tu ne sais pas.
   *[other] { $player } ne sait pas.
}
story-pass = { $who ->
    [you] Tu passes.
   *[other] { $player } passe.
}
story-shuffle = On mélange les cartes de la { $pile ->
    [pioche] pioche
   *[other] pile « { $pile } »
}.
story-take-book = { $who ->
    [you] Tu prends { $books } à { $target }.
    [to-you] { $player } te prend { $books }.
   *[other] { $player } prend { $books } à { $target }.
}
story-gain = { $who ->
    [you] Tu marques { $points }.
   *[other] { $player } marque { $points }.
}
story-lose = { $who ->
    [you] Tu perds { $points }.
   *[other] { $player } perd { $points }.
}
story-whisper = Pour { $player } : { $words }
story-out-of-game = { $who ->
    [you] Tu es hors jeu.
   *[other] { $player } est hors jeu.
}
story-out-of-deal = { $who ->
    [you] Tu es hors jeu pour cette manche.
   *[other] { $player } est hors jeu pour cette manche.
}
story-deal-over = La manche { $deal } est terminée.
story-points-so-far = { $noun } jusqu'ici : { $scores }.
story-deals = { $who ->
    [you] Tu distribues.
   *[other] { $player } distribue.
}
story-phase = La phase « { $phase } » commence.
story-undone = Un coup a été annulé depuis la dernière fois que tu as regardé.
story-unfinished = { $who ->
    [you] La partie n'est pas finie. C'est à toi de jouer.
   *[other] La partie n'est pas finie. C'est à { $player } de jouer.
}
ending-stalled = La partie tourne en rond : la limite de coups est atteinte, et personne ne gagne.
ending-nobody = Fin de la partie : personne ne gagne.
ending-winner = { $who ->
    [you] Fin de la partie : tu as gagné !
   *[other] Fin de la partie : { $player } a gagné !
}
ending-team = Fin de la partie : victoire en équipe pour { $names } !
ending-shared = Fin de la partie : victoire partagée entre { $names } !
ending-lost = { $who ->
    [you] Fin de la partie : cette fois, tu as perdu.
   *[other] Fin de la partie : cette fois, { $player } a perdu.
}
ending-all-win = Fin de la partie : tout le monde a gagné !
ending-all-lose = Fin de la partie : cette fois, tout le monde a perdu.

## The table

seat-you = { $player ->
    [Player] Toi
    [Joueur] Toi
   *[other] { $player } (toi)
}
seat-you-out = { $player ->
    [Player] Toi (hors jeu)
    [Joueur] Toi (hors jeu)
   *[other] { $player } (toi, hors jeu)
}
seat-out = { $player } (hors jeu)
seat-spoken = Place { $row }.
pile-empty = vide
hand-heading = Ta main :
hand-empty = aucune carte
hand-size = Tu as { $cards } en main.
hand-needs = Il te manque { $cards }.
hand-needs-briefly = (il manque { $list })
table-team = Équipe { $number } ({ $names }) : { $cards }, { $points }
table-together = Ensemble : { $cards }, { $points }
table-deal = Manche { $deal }
table-deal-of = Manche { $deal } sur { $deals }
table-deal-to = Manche { $deal }, match en { $points }
table-deal-of-to = Manche { $deal } sur { $deals } au plus, match en { $points }

intro-players = { $count ->
    [one] { $count } joueur.
   *[other] { $count } joueurs.
}
intro-players-seed = { $count ->
    [one] { $count } joueur, graine { $seed }.
   *[other] { $count } joueurs, graine { $seed }.
}
intro-simulated = { $count ->
    [one] { $count } joueur, graine { $seed }, partie { $number }.
   *[other] { $count } joueurs, graine { $seed }, partie { $number }.
}
intro-next = { $game ->
    [match] { $title }, match { $number }.
   *[hand] { $title }, partie { $number }.
}
intro-starter-wins = À { $count } joueurs, celui qui commence ne peut pas perdre. Il vaut mieux distribuer à tour de rôle, ou ajouter un joueur.
tip-unfinished = Tu as une partie en cours : `gofish play --resume` la reprend.
tip-other-games = Il y a d'autres jeux dans `gofish list`, et d'autres niveaux : `--bots expert`.
games-won = { $game ->
    [match] Matchs gagnés : { $scores }.
   *[hand] Parties gagnées : { $scores }.
}
games-won-and-lost = Parties gagnées : { $won }. Perdues : { $lost }.
dealt-from-seed = { $game ->
    [match] Ce match a été distribué avec la graine { $seed }.
   *[hand] Cette partie a été distribuée avec la graine { $seed }.
}
after-game = Tape `{ command-deal }` ou `rejouer` pour { $game ->
    [match] le match suivant
   *[hand] la partie suivante
}, `{ command-review }` pour revoir tes coups, ou `{ command-quit }`.
no-move-bots = { $game ->
    [match] Ce match s'est terminé
   *[hand] Cette partie s'est terminée
} avant ton tour. Les robots ont joué jusqu'au bout.
no-move-bots-again = { $game ->
    [match] Ce match s'est terminé
   *[hand] Cette partie s'est terminée
} avant ton tour. Les robots ont joué jusqu'au bout, car on rejoue chaque fois qu'on obtient une carte.
no-move-all-laid = { $game ->
    [match] Ce match s'est terminé
   *[hand] Cette partie s'est terminée
} avant le premier coup : dès la distribution, chaque carte a servi à former { $books }.
no-move-hand-empty = { $game ->
    [match] Ce match s'est terminé
   *[hand] Cette partie s'est terminée
} avant le premier coup : { $who ->
    [you] tu n'avais
   *[other] { $player } n'avait
} plus de cartes après la distribution, ce qui met fin au jeu.
no-move-house-rule = { $game ->
    [match] Ce match s'est terminé
   *[hand] Cette partie s'est terminée
} avant le premier coup : la règle maison y a mis fin, ou n'a laissé aucun coup à jouer.
no-move-no-ask = { $game ->
    [match] Ce match s'est terminé
   *[hand] Cette partie s'est terminée
} avant le premier coup : après la distribution, personne n'avait rien à demander.

## Refusals

refused-out-of-turn = Ce n'est pas ton tour.
refused-stale = La partie a avancé entre-temps.
refused-fault = Une règle maison a provoqué une erreur : ce coup n'a pas été joué.
refused-over = La partie est finie.
refused-answer-first = Réponds d'abord à la question.
refused-not-offered = Ce n'est pas possible pour le moment.
refused-empty-handed = Sans cartes, tu ne peux rien demander.
refused-needs-target = Dis à qui tu demandes.
refused-goes-to-everyone = On demande à tout le monde à la fois : ne nomme personne.
refused-yourself = Tu ne peux pas te demander une carte à toi-même.
refused-no-cards = { $player } n'a pas de cartes.
refused-sure-miss = Pour une demande perdue d'avance, il faut qu'il reste une carte à piocher, ou qu'une autre demande te soit possible.
refused-nobody-has-cards = Personne d'autre n'a de cartes.
refused-teammate = { $player } est dans ton équipe : demande à un adversaire.
refused-not-neighbor = { $side ->
    [left] Tu ne peux demander qu'à { $player }, à ta gauche.
   *[right] Tu ne peux demander qu'à { $player }, à ta droite.
}
refused-count = Choisis { $cards }.
refused-too-long = Cette réponse est trop longue.
refused-family = Pour demander { $wanted }, il te faut une carte de même { $attribute }.
refused-not-your-card = Annonce une carte de ta main : tu ne peux pas annoncer { $wanted }.
refused-not-held = Tu ne peux pas demander { $wanted } : on ne demande que ce qu'on a déjà en main.
refused-no-match-left = Personne d'autre ne peut avoir ce qui va avec { $wanted }.
refused-all-out = Inutile de demander { $wanted } : tout est déjà posé ou hors jeu.
refused-own-card = C'est toi qui as { $wanted }.
refused-hold-all = Inutile de demander { $wanted } : tout ce qu'il en reste est dans ta main.
refused-house-rule = Une règle maison interdit cette demande.

## Hints and reviews

hint-type = Essaie `{ $line }`.
hint-choose = Essaie « { $label } ».
hint-ask = Demande { $wanted } à { $target }.
hint-ask-everyone = Demande { $wanted } à tout le monde.
hint-none = Tu n'as aucun coup à jouer.
hint-letter = La réponse commence par « { $letter } ».
reason-guess = C'est au hasard, car rien ne permet de savoir.
reason-only-choice = Il n'y a rien d'autre à faire.
reason-advised = C'est le conseil de la règle maison, qui n'est peut-être qu'une supposition.
reason-about-even = D'après ce que tu as vu, aucun autre choix n'est nettement meilleur.
reason-looks-best = D'après ce que tu as vu, c'est le choix qui devrait t'avantager le plus.
reason-moves-on = La partie tourne en rond, et ce coup la fait avancer.
reason-held = D'après ce qu'on a vu, la carte y est, mais une règle maison peut permettre de la garder.
reason-sure-book = D'après ce qu'on a vu, ça marche à coup sûr, et ça complète { $books }.
reason-sure-hit = D'après ce qu'on a vu, ça marche à coup sûr.
reason-least-harm = Aucune de tes demandes n'a beaucoup de chances de réussir, et celle-ci est la moins risquée.
reason-all-but-sure = Vu les autres endroits où les cartes pourraient être, ça ne peut presque pas rater.
reason-likeliest = C'est la demande qui a le plus de chances de réussir : environ { $percent } %.
reason-promising = Tu as déjà { $cards } pour faire { $books }, et environ { $percent } % de chances de réussir.
reason-harmless = C'est ce qui risque le moins de te faire récolter { $books }.
reason-matching = C'est ce qui a le plus de chances de compléter { $books }.

review-for = Pour { $player } :
review-too-early = Le bilan se fait en fin de partie. Pour l'instant, essaie `{ command-hint }`.
review-no-slip = D'après ce que tu pouvais voir, aucun de tes choix n'était nettement moins bon qu'un autre.
review-slip = Tu as choisi « { $made } ». D'après ce que tu avais vu, « { $better } » était nettement mieux.
review-no-miss = D'après ce que tu pouvais voir, tu n'as laissé passer aucune demande gagnée d'avance.
review-asked = Tu as demandé { $wanted } à { $target }.
review-asked-everyone = Tu as demandé { $wanted } à tout le monde.
review-well-remembered = Ça t'a fait { $books }. Quelle mémoire !
review-hopeless = C'était perdu d'avance : on savait déjà que ce n'était pas chez { $player }, qui n'avait reçu aucune carte depuis.
review-better = Demander { $wanted } à { $target } aurait marché à coup sûr.
review-better-everyone = Demander { $wanted } aurait marché à coup sûr.
review-would-have-made = Ça t'aurait fait { $books }.
review-reply = Tu as répondu « { $reply } ».
review-no-reply = Tu ne savais pas.
review-solution = La réponse est « { $solution } ».
clue-asked = { $player } avait demandé { $wanted }, et en avait donc forcément en main.
clue-asked-in-family = { $player } avait demandé { $wanted }, et avait donc une carte de la même sorte ; les autres étaient exclues.
clue-given = { $who ->
    [you] Tu avais donné { $cards } à { $target }.
    [to-you] { $player } t'avait donné { $cards }.
   *[other] { $player } avait donné { $cards } à { $target }.
}
clue-taken = { $player } avait pris { $cards }.
clue-shown = { $player } avait montré { $cards }.
clue-taken-back = { $player } avait posé puis repris { $cards }.

## What may be typed

how-to-call = Tape un des coups proposés. Tu peux ajouter les réponses sur la même ligne.
how-to-ask-later = À ton tour, tape une demande, comme `{ command-ask } JOUEUR CARTE`, ou un des coups proposés.
how-to-ask = Pour demander, tape `{ $line }`.
how-to-ask-or-say = Pour demander, tape `{ $line }`, ou `{ $sentence }`
spoken-ask = { $target ->
    [Tous] Vous tous, avez-vous { $wanted } ?
   *[other] { $target }, as-tu { $wanted } ?
}
spoken-ask-for-match = { $target ->
    [Tous] Vous tous, avez-vous ce qui va avec { $wanted } ?
   *[other] { $target }, as-tu ce qui va avec { $wanted } ?
}
tip-tab = La touche Tab complète les mots.
tip-stuck = Un doute ? Tape `{ command-hint }`, `{ command-rules }` ou `{ command-help }`.
offer-asks = Tu peux demander { $list }.
offer-moves = Tu peux taper { $lines }.
offer-moves-too = Tu peux aussi taper { $lines }.
offer-moves-only = Tu ne peux rien demander, mais tu peux taper { $lines }.
answers-only = Appuie sur Entrée pour { $choice }
answers-or-decline = { $choices } ; Entrée ou `{ $decline }` pour refuser
answers-none = Appuie sur Entrée pour ne rien choisir
answers-typed = tape ta réponse, ou `/{ command-hint }`
answers-cards = { $cards }, sur une ligne, parmi { $choices }
answers-cards-or-none = { $cards }, sur une ligne, parmi { $choices } ; ou `{ $decline }`
advice-cards = Choisis { $cards } dans la liste, par exemple `{ $line }`.
advice-answer = Réponds { $lines }, ou `{ command-undo }`.
advice-reply = Tape ta réponse. D'ici là, une commande prend une barre oblique, comme `/{ command-hint }` ou `/{ command-quit }`.
advice-move = Tu pourrais taper `{ $line }`.
advice-help = Ou tape `{ command-help }`.

unclear = Je ne comprends pas `{ $line }`.
unclear-too-long = C'est trop long pour être un coup.
unclear-which = Un seul joueur et une seule chose : à qui demandes-tu quoi ?
unclear-word = `{ $word }`, c'est qui ou c'est quoi ?
unclear-what = Que demandes-tu à { $player } ?
unclear-whom = À qui demandes-tu { $wanted } : { $names } ?
unclear-attribute = Ici, on demande par { $attribute }, pas par { $other }.
unclear-one-card = Ici, on demande par { $attribute }, pas une carte précise.
unclear-label = Ce choix n'est pas proposé.
unclear-meant = Veux-tu dire { $lines } ?
unclear-command = Veux-tu dire la commande `{ $command }` ?
unclear-rest-dropped = Une partie de ce qui suit `{ $line }` ne convient pas : le reste est ignoré.
unclear-rest = Ce qui suit `{ $line }` ne convient pas : rien n'a été joué. Essaie `{ $line }` tout seul.
line-too-long = Cette ligne est trop longue pour être un coup.
line-not-text = Cette ligne n'est pas du texte UTF-8. Réessaie.
line-interrupted = Pour partir, tape `{ command-quit }` ou appuie sur Ctrl-D. La partie est conservée.
yes-or-no = (oui/non)

## Commands. Each is one word, which `help` lists and Tab completes.

command-ask = demande
command-hand = main
command-table = table
command-score = score
command-pond = talon
command-repeat = répéter
command-history = historique
command-hint = indice
command-cancel = renoncer
command-undo = annuler
command-rules = règles
command-save = sauvegarder
command-load = charger
command-reload = recharger
command-deal = distribuer
command-review = bilan
command-help = aide
command-quit = quitter

help-file = FICHIER
help-hand = tes cartes
help-table = les cartes de chacun, et ce qui est posé
help-score = le score, en une ligne
help-pond = combien il reste de cartes dans la pioche
help-repeat = revoir le dernier coup
help-history = ce qui s'est passé
help-hint = un bon coup, et pourquoi
help-cancel = abandonner un coup que tu as commencé
help-undo = revenir sur le dernier coup
help-rules = comment on joue à ce jeu
help-save = enregistrer la partie dans un fichier
help-load = reprendre une partie sauvegardée
help-reload = relire les fichiers des règles, et rejouer la partie avec elles
help-deal = la partie suivante ; `rejouer` et `recommencer` aussi
help-review = après une partie, ses moments clés
help-help = cette liste
help-quit = partir ; la partie en cours est conservée pour `gofish play --resume`

## Other ways to type things, with commas between them. Letter case, accents and apostrophes
## don't count, and English always works too.

typed-filler = demande, demandes, demander, as, tu, t'as, t'en, t, a, ai, j'ai, avez, avoir, aurais,
    t'aurais, auriez, aurait, n'as, n'aurais, n'auriez, ne, pas, est, ce, c'est, que, qui, qu'il, va,
    avec, il, elle, on, y, en, je, j'en, me, moi, te, toi, vous, le, la, les, un, une, des, de, du,
    d'un, d'une, au, aux, ton, ta, tes, votre, vos, mon, ma, mes, son, sa, ses, tout, toute, tous,
    toutes, monde, quelqu'un, quelque, quelques, chacun, s'il, plaît, stp, svp, merci, donne, donnes,
    donnez, donner, passe, passes, passer, file, filer, veux, veut, voulez, voudrais, j'aimerais,
    peux, pouvez, pourrais, pourriez, puis, faut, faudrait, manque, besoin, cherche, possèdes, prends,
    carte, cartes, famille, dans, pour, par, hasard, chez, bien, alors, bon, ben, euh, hum, hé, eh,
    dis, dites, donc, salut, bonjour, coucou, ok, maintenant, encore, aussi, peut, être, ça, mot,
    rends, vais, crois, pense, main, plutôt, sinon
typed-prefixes = l, d
typed-please = stp, svp, merci
typed-courtesies = montre, montrer, affiche, afficher, donne, dis, voir, moi, mon, ma, mes, le, la, les,
    un, une, je, veux, voudrais, quel, quelle, quels, quelles, est, sont, c'est, ça, partie, s'il, te,
    vous, plaît,
    j'ai, besoin, d'un, peux, tu
typed-of = de
typed-links = et, puis, ensuite, avec, &, +
typed-articles = un, une, des, les, le, ton, tes, mes, l, d
typed-myself = moi, moi-même
typed-yes = o, oui, ouais, oui merci, ok, okay, d'accord, bien sûr, volontiers, prêt, prête, vas-y,
    c'est parti
typed-no = n, non, nan, non merci, pas du tout
typed-declining = passe, aucune, aucun, rien, non, passer, je passe, refuser, je refuse, non merci
typed-rank = { $rank ->
    [two] deuxs
    [four] quatres
    [five] cinqs
    [seven] septs
    [eight] huits
    [nine] neufs
    [queen] reine, reines
    [king] r
   *[other] { "" }
}
typed-suit = { $suit ->
    [clubs] trèfle, trèfles
    [diamonds] carreau, carreaux
    [hearts] cœur, cœurs, coeur, coeurs
   *[spades] pique, piques
}
typed-card-color = { $color ->
    [red] rouge, rouges
   *[black] noir, noire, noirs, noires
}

typed-hand = cartes, mes cartes, ma main, mon jeu, j'ai quoi, qu'est-ce que j'ai, qu'ai-je,
    qu'est-ce que j'ai en main, j'ai quelles cartes, quelles cartes ai-je
typed-history = histoire
typed-review = revoir, analyse
typed-save = enregistrer, sauvegarde, enregistre
typed-load = charge, ouvrir
typed-table = carrés, paires, familles, séries, plis, tapis
typed-score = scores, points, qui gagne, qui mène, qui est en tête, je gagne, est-ce que je gagne,
    qui a gagné, on en est où, où en est-on
typed-pond = tas, pile, paquet, reste, cartes restantes, il en reste combien, combien il en reste,
    combien en reste-t-il, il reste combien de cartes, combien il reste de cartes,
    combien reste-t-il de cartes, combien de cartes reste-t-il, combien de cartes dans la pioche,
    la pioche, voir la pioche, combien de cartes restent, combien de cartes il reste,
    il reste combien de cartes dans la pioche, combien reste-t-il de cartes dans la pioche
typed-repeat = répète, redis, redire, pardon, comment, tu peux répéter, peux-tu répéter, dernier coup,
    qu'est-ce qui s'est passé, que s'est-il passé, il s'est passé quoi
typed-turn = tour, à qui, c'est à qui, à qui le tour, c'est à qui le tour, à qui de jouer,
    c'est à qui de jouer, qui joue, c'est mon tour, est-ce mon tour, c'est à moi, est-ce que c'est à moi
typed-hint = conseil, astuce, je demande quoi, que demander, quoi demander, qu'est-ce que je demande,
    que dois-je demander, je joue quoi, que jouer, quoi jouer, qu'est-ce que je joue,
    autre indice, encore un indice, à qui je demande, je demande à qui
typed-what-now = je fais quoi, je fais quoi maintenant, que faire, quoi faire, que dois-je faire,
    qu'est-ce que je fais, qu'est-ce que je dois faire, qu'est-ce que je peux faire, et maintenant,
    je tape quoi, comment demander, comment on demande, je suis bloqué, je suis perdu, je ne sais pas,
    je sais pas, je ne comprends pas, je comprends pas, hein, quoi,
    chais pas, j'sais pas, je suis perdue, je suis bloquée
typed-cancel = renonce, je renonce, laisse tomber, tant pis, oublie
typed-rules = règle, règle du jeu, règles du jeu, comment jouer, comment on joue, comment joue-t-on,
    comment ça se joue, comment gagner, comment on gagne,
    c'est quoi les règles, c'est quoi la règle, comment ça marche
typed-deal = rejouer, recommencer, encore, encore une, distribue, redistribuer, redistribue, rejoue,
    recommence, on rejoue, on recommence, revanche, nouvelle partie, nouvelle manche, nouvelle donne,
    nouveau match, partie suivante, manche suivante, match suivant,
    une autre, autre partie, encore une partie, on en refait une
typed-help = commandes, aide-moi, aidez-moi, à l'aide, de l'aide, au secours, j'ai besoin d'aide,
    tu peux m'aider, peux-tu m'aider
typed-quit = quitte, sortir, au revoir, à bientôt, à plus, ciao, tchao
typed-give-up = stop, arrête, arrêter, j'arrête, on arrête, j'abandonne, abandon, abandonner, j'ai fini,
    je veux arrêter, je veux partir, je m'en vais, partir, fin, terminer,
    j'en ai marre, je ne joue plus, je joue plus
typed-back = retour, revenir, en arrière, retour en arrière, revenir en arrière,
    annule, je me suis trompé, je me suis trompée
typed-go-fish = pioche, va piocher, pêche, va pêcher, va à la pêche, à la pêche,
    j'en ai pas, je n'en ai pas
typed-draw = piocher, je pioche, pioche une carte, piocher une carte, je pioche une carte, tirer,
    tirer une carte, prendre une carte
typed-pass = passe, passer, je passe, passer mon tour, je passe mon tour
typed-how-many = combien, j'ai combien, est-ce que j'ai, ai-je
typed-how-many-filler = reste, restent, main, jeu, encore, déjà, m'en, ai, j'ai
typed-the-game = la partie, ma partie, cette partie, partie, le jeu, mon jeu, ce jeu, jeu
typed-save-as = sous le nom de, sous le nom, sous, dans, comme
typed-load-from = à partir de, depuis, de

## What the commands say

turn-of = { $who ->
    [you] C'est à toi de jouer.
   *[other] C'est à { $player } de jouer.
}
turn-of-nobody = Ce n'est le tour de personne.
score-of = { $names } { $number }
score-line = Score : { $scores }.
pond-size = Il reste { $cards } dans la { $pond ->
    [pioche] pioche
   *[other] pile « { $pond } »
}.
pond-none = Il n'y a pas de cartes à piocher.
holds-cards = { $who ->
    [you] Tu as { $cards }.
   *[other] { $player } a { $cards }.
}
holds-these = Tu en as { $count } : { $list }.
holds-none = Tu n'en as pas.
holds-unclear = Je ne sais pas compter ça. `{ command-hand }` montre tes cartes, et `{ command-table }` le reste.
nothing-yet = Il ne s'est encore rien passé.
history-hidden = C'est un jeu de mémoire : seul un `{ command-hint }` rappelle les tours précédents.
memory-begins = Retiens tout ce que tu peux, car l'écran va s'effacer.
press-enter = Appuie sur Entrée pour continuer.
hiding-cards = On cache tes cartes...
pass-keyboard = Laisse la place à { $player }. { $player }, appuie sur Entrée quand personne d'autre ne regarde.
game-is-over = { $game ->
    [match] Ce match est fini. Tape `rejouer` ou `{ command-deal }` pour le suivant, ou `{ command-quit }`.
   *[hand] Cette partie est finie. Tape `rejouer` ou `{ command-deal }` pour la suivante, ou `{ command-quit }`.
}
game-is-stuck = La partie est bloquée. Essaie `{ command-reload }`, `{ command-undo }` ou `{ command-quit }`.
fault-advice = La partie reste comme avant ce coup. Corrige le script et tape `{ command-reload }`, ou bien `{ command-undo }`, `{ command-save }` ou `{ command-quit }`.
play-goes-on = La partie continue.
confirm-quit = Veux-tu quitter ? La partie en cours est conservée.
confirm-undo = Veux-tu dire `{ command-undo }`, pour reprendre le dernier coup ?
confirm-deal = { $game ->
    [match] Ce match n'est pas fini. Le mettre de côté et distribuer le suivant ?
   *[hand] Cette partie n'est pas finie. La mettre de côté et distribuer la suivante ?
}
confirm-drop = { $later ->
    [0] Le coup { $number }, joué par { $player }, ne suit pas les nouvelles règles. Le supprimer ?
    [1] Le coup { $number }, joué par { $player }, ne suit pas les nouvelles règles. Le supprimer, ainsi que le suivant ?
   *[other] Le coup { $number }, joué par { $player }, ne suit pas les nouvelles règles. Le supprimer, ainsi que les { $later } suivants ?
}
confirm-replace-moves = { $file } existe déjà, et contient des coups absents de cette partie. Le remplacer ?
confirm-replace-file = { $file } existe déjà, et ce n'est pas cette partie. Le remplacer ?
go-fish-by-script = Ce jeu a sa propre façon de répondre, qui te sera proposée quand on te demandera une carte.
go-fish-by-table = Le jeu répond pour toi quand on te demande quelque chose que tu n'as pas.
draw-by-table = Tu pioches sans rien taper, chaque fois que ta demande rate.
draw-nothing = Tu n'as rien à piocher pour le moment.
pass-by-table = Tu ne peux pas passer tant que tu as un coup à jouer. Si tu n'en as pas, le jeu passe pour toi.
undone = { $who ->
    [you] Ton dernier coup est annulé.
   *[other] Le dernier coup joué par { $player } est annulé.
}
undone-recap = Voici où on en était avant :
undo-nothing = Il n'y a aucun coup à annuler.
undo-too-far = On ne peut pas remonter aussi loin dans la partie.
canceled = Tu renonces à ce coup.
cancel-nothing = Tu n'as commencé aucun coup auquel renoncer.
cancel-too-late = Il est trop tard pour renoncer à ce coup.
saved = Partie sauvegardée sous { $file }
save-failed = Impossible de sauvegarder sous { $file } : { $error }
save-declined = Rien n'a été sauvegardé. Essaie `{ command-save }` avec un autre nom.
load-which = Quel fichier ? Tape par exemple `{ command-load } { $file }`.
load-failed = Rien n'a été chargé : { $error }
reloaded = { $count ->
    [one] Les règles sont rechargées, avec { $count } coup rejoué.
   *[other] Les règles sont rechargées, avec { $count } coups rejoués.
}
rules-unchanged = La partie continue avec les mêmes règles.
set-aside = La partie en cours est conservée. Pour y revenir :
game-kept = La partie est conservée. Pour la reprendre : { $command }
goodbye = Au revoir !

## The children's table. The keys are the same in every language.

kids-keys = ⏎ Entrée   ? indice   Q quitter
kids-quiz-keys = ⏎ Entrée   ? indice   Esc quitter
kids-any-key = ⏎ n'importe quelle touche
kids-again = ⏎ Entrée : rejouer   Q quitter
kids-enter = ⏎ Entrée
kids-pass-to = Laisse la place à { $player }.
kids-leave = Quitter la partie ?
kids-leave-keys = Q ou Y : quitter   ⏎ continuer
kids-memory = Retiens tout ce que tu peux. Désormais, seul un indice rappelle les tours précédents.
kids-pass = passer
kids-done = fini

## The rules, as on the lid of a box. $book and $books are bare nouns here, and $a_book is a phrase.

manual-aim = But du jeu
manual-need = Matériel
manual-setup = Mise en place
manual-turn = À ton tour
manual-miss = Demande ratée
manual-scoring = Les points
manual-empty-hand = Main vide
manual-end = Fin de la partie
manual-house-rule = Règle maison
manual-phase = La phase « { $phase } »
manual-variation = Variante « { $variation } »
manual-rare = Cas particuliers

aim = { $goal ->
    [most-books] Collectionne les { $books } : tu dois en avoir plus que les autres.
    [most-points] Marque plus de { $noun } que les autres.
    [fewest-points] Marque moins de { $noun } que les autres.
   *[fewest-cards] Débarrasse-toi de tes cartes.
}
aim-of-team = { $goal ->
    [fewest-points] Marque moins de { $noun } que les autres équipes.
    [fewest-cards] Débarrasse ton équipe de ses cartes.
   *[other] Marque plus de { $noun } que les autres équipes.
}
aim-of-all = { $table ->
    [alone] Réussis la partie en solitaire.
   *[together] Vous formez une seule équipe : vous gagnez ou perdez ensemble.
}

need-players = C'est un jeu pour { $sizes } { $most ->
    [one] joueur
   *[other] joueurs
}.
need-deck-for = Les cartes indiquées ici sont prévues pour { $count } joueurs.
need-french = { $decks ->
    [one] Prends un jeu ordinaire de 52 cartes, sans les jokers.
   *[other] Prends { $decks } jeux ordinaires de 52 cartes, sans les jokers.
}
need-without = Retire { $list }.
need-without-rank = les { ranks }
need-without-suit = { $suit ->
    [diamonds] les carreaux
   *[other] les { suit }s
}
need-extras = Ajoute ceci : { $list }.
need-total = Cela fait { $cards }.
need-listed = Prends ces { $cards } :
need-listed-copies = Prends chacune de ces cartes en { $copies } exemplaires, soit { $cards } :
need-unlisted = Prends les { $cards } propres à ce jeu.

setup-teams = Forme { $teams } équipes de même taille, et place les joueurs pour qu'elles alternent autour de la table.
setup-together = Vous jouez ensemble, mais sans vous dire ce que vous avez en main.
setup-deal = Mélange, puis distribue { $cards } à chaque joueur.
setup-deal-alone = Mélange, puis prends { $cards }.
setup-deal-by-size = Mélange, puis distribue { $list }.
setup-deal-for = { $cards } par personne pour { $sizes } joueurs
setup-deal-all = Mélange, puis distribue toutes les cartes.
setup-uneven = Certains joueurs peuvent en avoir une de plus que les autres.
setup-pond = Pose le reste au milieu, face cachée : c'est la { $pond ->
    [pioche] pioche
   *[other] pile « { $pond } »
}.
setup-pile = Laisse de la place pour la { $pile ->
    [pioche] pioche
   *[other] pile « { $pile } »
}, dont les cartes sont { $facing ->
    [up] face visible
   *[down] face cachée
}.
setup-start = Ne montre pas ta main. Le joueur à gauche du donneur commence.

turn-of-house-rule = Joue un coup comme l'indique la règle maison. C'est ensuite au joueur à ta gauche.
turn-alone = Joue un coup après l'autre, comme l'indique la règle maison.
ask-whom = { $whom ->
    [everyone] Adresse-toi à tous les autres joueurs à la fois.
    [left] Adresse-toi au joueur le plus proche à ta gauche.
    [right] Adresse-toi au joueur le plus proche à ta droite.
    [opponents] Adresse-toi à l'adversaire de ton choix.
   *[anyone] Adresse-toi au joueur de ton choix.
}
ask-what = { $kind ->
    [rank] Demande une valeur de carte.
    [card] Demande une carte précise, par son nom.
    [match] Annonce une carte, et demande celle qui va avec, sans dire laquelle c'est.
   *[other] Fais ta demande par { $attribute }.
}
ask-must-hold = { $kind ->
    [rank] Tu dois déjà avoir une carte de cette valeur.
    [card] Tu dois avoir toi-même la même carte.
    [match] La carte que tu annonces doit être dans ta main.
   *[other] Tu dois déjà avoir une carte de cette sorte.
}
ask-must-share = Tu dois déjà avoir une autre carte de même { $attribute }.
ask-any = Tu n'as pas besoin d'en avoir déjà une en main.
ask-any-other = Ce peut être n'importe quelle carte que tu n'as pas en main.
ask-example = Par exemple : « { $sentence } »
ask-example-holding = Par exemple, si tu as { $card }, tu peux dire : « { $sentence } »
ask-example-name = Léo
ask-give = { $give ->
    [the-card] Si le joueur interrogé a cette carte, il doit te la donner.
    [every-match] Si le joueur interrogé a des cartes qui vont avec, il doit te les donner toutes.
    [one] Si le joueur interrogé en a, il doit t'en donner une.
    [some] Si le joueur interrogé en a, il doit te les donner, mais pas plus de { $count }.
   *[all] Si le joueur interrogé en a, il doit te les donner toutes.
}
ask-then = { $next ->
    [again] Tu fais alors une nouvelle demande.
   *[pass] Ton tour est alors fini, et c'est au joueur à ta gauche.
}

miss-say = { $whom ->
    [everyone] Si personne n'a ce que tu demandes, on te répond : « { $words } »
   *[other] Si ce joueur n'a pas ce que tu demandes, il te répond : « { $words } »
}
miss-draw = Prends { $cards } dans la { $pond ->
    [pioche] pioche
   *[other] pile « { $pond } »
}.
miss-draw-until = Tire des cartes de la { $pond ->
    [pioche] pioche
   *[other] pile « { $pond } »
} jusqu'à trouver ce que tu as demandé, et garde-les toutes.
miss-lucky = { $lucky ->
    [any-book] Si cela complète { $a_book }, montre la carte et rejoue.
   *[asked] Si tu pioches ce que tu as demandé, montre la carte et rejoue.
}
miss-otherwise = { $next ->
    [asked] Sinon, ton tour est fini, et c'est au joueur à qui tu as demandé.
   *[left] Sinon, ton tour est fini, et c'est au joueur à ta gauche.
}
miss-then = { $next ->
    [asked] Ton tour est alors fini, et c'est au joueur à qui tu as demandé.
   *[left] Ton tour est alors fini, et c'est au joueur à ta gauche.
}
miss-no-pond = Quand la { $pond ->
    [pioche] pioche
   *[other] pile « { $pond } »
} est vide, une demande ratée met simplement fin à ton tour.

book-is = { $kind ->
    [identical] { $count ->
        [0] Tous les exemplaires d'une même carte forment { $a_book }.
       *[other] Avec { $count } cartes identiques, tu formes { $a_book }.
    }
    [match] { $count ->
        [0] Toutes les cartes qui vont ensemble forment { $a_book }.
       *[other] Avec { $count } cartes qui vont ensemble, tu formes { $a_book }.
    }
   *[other] { $count ->
        [0] Toutes les cartes de même { $attribute } forment { $a_book }.
       *[other] Avec { $count } cartes de même { $attribute }, tu formes { $a_book }.
    }
}
book-lay = { $facing ->
    [up] Dès que tu as ces cartes, pose-les devant toi, face visible.
   *[down] Dès que tu as ces cartes, montre-les et pose-les devant toi, face cachée.
}
book-at-deal = Cela vaut aussi pour les cartes reçues à la distribution.
book-points = Chaque { $book } vaut { $points }.

refill-when = { $when ->
    [own-turn] { $below ->
        [1] Si tu n'as plus de cartes quand vient ton tour, sers-toi d'abord dans la { $pond ->
            [pioche] pioche
           *[other] pile « { $pond } »
        }.
       *[other] Si tu as moins de { $below } cartes quand vient ton tour, sers-toi d'abord dans la { $pond ->
            [pioche] pioche
           *[other] pile « { $pond } »
        }.
    }
   *[at-once] { $below ->
        [1] Dès que tu n'as plus de cartes, sers-toi dans la { $pond ->
            [pioche] pioche
           *[other] pile « { $pond } »
        }, même si ce n'est pas ton tour.
       *[other] Dès que tu as moins de { $below } cartes, sers-toi dans la { $pond ->
            [pioche] pioche
           *[other] pile « { $pond } »
        }, même si ce n'est pas ton tour.
    }
}
refill-to = { $count ->
    [0] Pioche jusqu'à avoir autant de cartes qu'au départ, ou jusqu'à ce qu'il n'y en ait plus.
    [1] Ne pioche qu'une carte.
   *[other] Pioche jusqu'à avoir { $count } cartes, ou jusqu'à ce qu'il n'y en ait plus.
}
refill-none = Si tu n'as plus de cartes, tu n'en repioches pas.
without-cards = { $may ->
    [both] Même sans cartes, tu peux encore faire des demandes, et on peut t'en faire.
    [ask] Même sans cartes, tu peux encore faire des demandes, mais on ne peut rien te demander.
    [be-asked] Tant que tu n'as pas de cartes, tu passes ton tour, mais on peut te faire des demandes, et tu peux encore gagner.
    [nothing] Tant que tu n'as pas de cartes, tu passes ton tour et on ne peut rien te demander, mais tu peux encore gagner.
   *[win] Même sans cartes, tu peux encore gagner.
}

end-of-game = La partie s'arrête quand { $list }.
end-of-deal = Une manche s'arrête quand { $list }.
end-hand-empty = un joueur n'a plus de cartes
end-pond-empty = la { $pond ->
    [pioche] pioche
   *[other] pile « { $pond } »
} est vide
end-all-laid = les { $books } sont au complet sur la table
end-played-out = plus aucune carte ne peut changer de main
end-deal-again = On mélange alors toutes les cartes, et le joueur à gauche du donneur distribue à son tour. Tu gardes tes { $noun } d'une manche à l'autre.
end-match-points = Le match est fini quand, à la fin d'une manche, quelqu'un a { $points } ou plus.
end-match-team-points = Le match est fini quand, à la fin d'une manche, une équipe a { $points } ou plus.
end-match-deals = { $count ->
    [one] Il n'y a qu'une manche.
   *[other] Le match se joue en { $count } manches au plus.
}
end-winner = { $goal ->
    [most-books] On compte les { $books } : celui qui en a le plus gagne.
    [most-points] Celui qui a le plus de { $noun } gagne.
    [fewest-points] Celui qui a le moins de { $noun } gagne.
   *[fewest-cards] Celui qui a le moins de cartes gagne.
}
end-team-winner = { $goal ->
    [fewest-points] Les équipiers additionnent leurs { $noun }, et l'équipe qui en a le moins gagne.
    [fewest-cards] Les équipiers additionnent leurs cartes, et l'équipe qui en a le moins gagne.
   *[other] Les équipiers additionnent leurs { $noun }, et l'équipe qui en a le plus gagne.
}
end-tie-break = { $goal ->
    [fewest-points] Entre ex æquo, celui qui a le moins de { $noun } l'emporte.
    [fewest-cards] Entre ex æquo, celui qui a le moins de cartes l'emporte.
   *[other] Entre ex æquo, celui qui a le plus de { $noun } l'emporte.
}
end-tie = En cas d'égalité, la victoire est partagée.
end-all-win = { $table ->
    [alone] Tu as alors gagné.
   *[together] Vous avez alors tous gagné.
}
end-by-house-rule = { $table ->
    [alone] La règle maison dit si tu as gagné.
   *[together] La règle maison dit si vous avez tous gagné ou tous perdu.
}

house-rule-first = En cas de différence avec les règles ci-dessus, c'est celle-ci qui compte.
house-rule-untold = Ce jeu a une règle bien à lui, que son auteur n'a pas décrite.
rare-none-left = Tu ne peux pas demander ce que personne d'autre ne peut avoir.
rare-bluff = Tu peux bluffer, en demandant ce que personne d'autre ne peut avoir.
rare-empty-target = Tu peux demander à un joueur qui n'a pas de cartes.
rare-sure-miss = Mais si c'est ta seule demande possible et qu'il n'y a rien à piocher, tu dois passer.
rare-stuck = Si tu as des cartes mais ne peux rien demander, tu passes.
rare-stuck-draw = Si tu as des cartes mais ne peux rien demander, tu passes. Pioche d'abord une carte, s'il en reste et si un autre joueur en a encore en main.

## Paper

print-advice = Imprime sur du papier { $paper } à 100 %, sans ajuster à la page.
print-advice-backs = Imprime sur du papier { $paper } à 100 %, sans ajuster à la page, en recto verso, retourné sur le bord long.
print-answers = Réponses

## A hosted table

page-name = Go Fish
page-language = Langue
page-table = Table { $number }
page-code = Le code de ta table
page-go = Aller à la table
page-offline = Hors ligne. Nouvel essai…
page-unreachable = Ce n'est pas passé. Réessaie.
page-close = Fermer
page-menu = Table
page-voice = Lire à voix haute
page-history = Ce qui s'est passé
page-rules = Règles
page-invite = Inviter quelqu'un
page-take-seat = Prends place
page-your-name = Ton nom
page-your-picture = Ton image
page-sit-down = M'asseoir
page-watch = Juste regarder
page-guests = À la table
page-deal = Distribuer
page-players = Joueurs
page-piles = Piles
page-hand = Ta main
page-hint = Indice
page-none = Aucune
page-no-reply = Je ne sais pas
page-stand-in = Faire jouer un robot
page-review = Bilan
page-again = Rejouer
page-join-next = Jouer la prochaine partie
page-ask = Demander à
page-everyone = tout le monde
page-done = Terminé
page-pick-card = Touche une carte
page-pick-player = Touche un joueur
page-pick-wanted = Touche ce que tu veux demander
page-hand-over = Touche la carte pour la donner.
page-bot = robot
page-away = hors ligne
page-out = hors jeu
page-next-deal = À la prochaine partie :
page-recalled = Ce que rappelle un indice
picture = { $picture ->
    [octopus] pieuvre
    [turtle] tortue
    [spouting-whale] baleine qui souffle
    [crab] crabe
    [dolphin] dauphin
    [penguin] manchot
    [pufferfish] poisson-globe
    [shark] requin
    [squid] calamar
    [shrimp] crevette
    [crocodile] crocodile
    [duck] canard
    [shell] coquillage
    [lobster] homard
    [blue-whale] baleine bleue
   *[fish] poisson
}

headline-fault = Une règle maison a provoqué une erreur : la partie est finie. Le terminal de l'hôte dit pourquoi.
headline-deal = Distribue quand tout le monde sera là.
headline-lobby = On attend les joueurs.
headline-bot = Un robot joue à ta place.
headline-turn = { $who ->
    [you] À toi de jouer.
   *[other] À { $player } de jouer.
}
headline-away = On attend { $player }, qui n'est pas là.
headline-waiting = On attend { $player }.
prompt-move = À toi : choisis un coup.
prompt-ask = À toi : demande une carte.
prompt-ask-or-move = À toi : fais une demande, ou choisis un coup.

denied-no-token = Rejoins d'abord la table, puis envoie le jeton que tu reçois.
denied-wrong-token = Ce jeton ne correspond à aucune place ici. La place a peut-être été transférée ou supprimée.
denied-no-table = Cette table n'existe pas. Vérifie le code, ou scanne-le à nouveau.
denied-name = Donne un nom de { $count } lettres au plus, qui ne soit pas juste un nombre.
denied-name-taken = Quelqu'un porte déjà ce nom ici.
denied-full = Cette table est complète.
denied-under-way = Une partie est en cours.
denied-nobody-seated = Il n'y a encore personne à cette table.
denied-nobody-gone = Personne n'est absent depuis assez longtemps.
denied-no-such-person = Il n'y a personne de ce nom à cette table.
denied-no-hint = Il n'y a pas d'indice pour ce coup.
denied-no-seat = Tu n'as pas joué dans cette partie.
denied-guesses = Il y a eu trop de codes erronés. Attends un moment, puis réessaie.
denied-crowded = Trop de requêtes sont en attente à cette table.
denied-busy = Cette table est surchargée. Réessaie dans un instant.

## The host's page and terminal

host-title = Page de l'hôte : { $title }
host-deal-all = Distribuer partout
host-print = Imprimer les codes
host-scan = Scanne le code pour jouer à « { $title } ».
host-waiting = On attend la distribution.
host-empty = Personne n'est encore arrivé.
host-playing = Partie en cours.
host-fault = Une règle maison a provoqué une erreur. Le terminal dit pourquoi.
host-hands-won = Parties gagnées
host-points = Points
host-missed = Les erreurs
host-missed-question = Question
host-missed-answer = Réponse
host-missed-times = Fois
host-missed-replies = Qui a tapé quoi
host-hand-back = Lui rendre sa place
host-hand-to-bot = Confier à un robot
host-move = Changer d'appareil
host-remove = Retirer
host-confirm-remove = Retirer { $player } ?
host-new-link = Scanne ce code avec le nouvel appareil. Il donne accès à la place et à ses cartes : ne le montre à personne d'autre.
host-ready = Le jeu « { $title } » est prêt. Scanne le code, ou ouvre { $link }
host-ready-tables = Le jeu « { $title } » est prêt sur { $count } tables. Leurs codes sont à imprimer depuis la page de l'hôte.
host-seats = Places par table : jusqu'à { $count }.
host-own-page = La page de l'hôte, rien que pour toi : { $link }
host-other-networks = Sur les autres réseaux de cet ordinateur, essaie { $links }
host-advice = Si les téléphones ne se connectent pas, vérifie qu'ils sont sur le réseau de cet ordinateur, que son pare-feu laisse ouvert le port { $port }, et que le Wi-Fi n'isole pas les appareils entre eux, comme le font les réseaux invités. Ctrl-C arrête le serveur et conserve toutes les parties.
host-joined = { $player } a rejoint la table.
host-removed = { $player } n'est plus à la table.
host-kept = Toutes les parties sont conservées. Pour les reprendre : gofish host --resume
