### Spanish. A model translated this from en.ftl, which has the notes on each message.

language-name = Español

## Lists and numbers

list-and = { $most } { $initial ->
    [i] e
   *[other] y
} { $last }
list-or = { $most } { $initial ->
    [o] u
   *[other] o
} { $last }
list-more = { $count } más
label = { $label }:
quoted = «{ $words }»
number-range = { $least } a { $most }
cards = { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
}
points = { $count ->
    [one] { $number } { $one }
   *[other] { $number } { $several }
}
books = { $count ->
    [one] { $count } { $one }
   *[other] { $count } { $several }
}
picks-up-to = hasta { $cards }
picks-between = entre { $least } y { $cards }
you = tú

## Cards

rank = { $rank ->
    [ace] as
    [two] dos
    [three] tres
    [four] cuatro
    [five] cinco
    [six] seis
    [seven] siete
    [eight] ocho
    [nine] nueve
    [ten] diez
    [jack] jota
    [queen] reina
   *[king] rey
}
ranks = { $rank ->
    [ace] ases
    [two] doses
    [three] treses
    [six] seises
    [ten] dieces
    [king] reyes
   *[other] { rank }s
}
suit = { $suit ->
    [clubs] tréboles
    [diamonds] diamantes
    [hearts] corazones
   *[spades] picas
}
card-color = { $color ->
    [red] rojo
   *[black] negro
}
french-card = { rank } de { suit }
the-french-card = { $rank ->
    [jack] la
    [queen] la
   *[other] el
} { french-card }
all-four = cuatro { ranks }
several-of-a-rank = { $count ->
    [2] dos
   *[3] tres
} { ranks } ({ $suits })
wanted-rank = { ranks }
wanted-rank-of-color = { ranks } { $color ->
    [red] roj
   *[black] negr
}{ $rank ->
    [jack] as
    [queen] as
   *[other] os
}
wanted-phrase = { quoted }
named-card = { $shape ->
    [noun] la carta { $name }
    [title] { $name }
   *[words] «{ $name }»
}
copies-of-card = { $count } cartas de { $shape ->
    [words] «{ $name }»
   *[other] { $name }
}
unseen-cards = { $count ->
    [one] una carta
   *[other] { $count } cartas
}

## Words that many rulesets use. A ruleset's own translation comes before these.

book-one = { $kind ->
    [four] cuarteto
    [pair] pareja
    [family] familia
   *[other] grupo
}
book-several = { $kind ->
    [four] cuartetos
    [pair] parejas
    [family] familias
   *[other] grupos
}
book-a = { $kind ->
    [other] 1 { $book }
    [pair] una { book-one }
    [family] una { book-one }
   *[book] un { book-one }
}
common-pond = mazo
common-discards = descartes
common-point = punto
common-points = puntos
common-miss = ¡A pescar!
common-joker = Comodín
common-rank = número
common-suit = palo
common-color = color
common-value = valor
common-family = familia
common-player = Jugador
common-families-summary = Reúne familias completas, miembro a miembro.
common-matches-summary = Nombra una de tus cartas y pide su pareja.
common-pairs-summary = Pide una carta que ya tengas y forma parejas.
common-shared-answers = Algunas cartas tienen varias parejas posibles, y cualquiera de ellas sirve. En cuanto tengas una carta y su pareja, muéstralas y bájalas. Cada pareja vale 1 punto.
title-with = { $game } con { $extras }

## The story

story-ask = { $who ->
    [you] Le pides { $wanted } a { $target }.
    [to-you] { $player } te pide { $wanted }.
   *[other] { $player } le pide { $wanted } a { $target }.
}
story-ask-everyone = { $who ->
    [you] Pides { $wanted } a todos.
   *[other] { $player } pide { $wanted } a todos.
}
story-ask-aloud = { $who ->
    [you] Preguntas: «{ $words }»
   *[other] { $player } pregunta: «{ $words }»
}
story-ask-someone-aloud = { $who ->
    [you] Le preguntas a { $target }: «{ $words }»
    [to-you] { $player } te pregunta: «{ $words }»
   *[other] { $player } le pregunta a { $target }: «{ $words }»
}
everyone = Todos
story-says = { $who ->
    [you] Dices: «{ $words }»
   *[other] { $player } dice: «{ $words }»
}
story-unanswered = La petición se queda sin respuesta.
story-dealt = { $who ->
    [you] Recibes { $cards }.
   *[other] { $player } recibe { $cards }.
}
story-hand-over = { $who ->
    [you] Entregas { $cards }.
   *[other] { $player } entrega { $cards }.
}
story-draw = { $who ->
    [you] Robas { $cards }.
   *[other] { $player } roba { $cards }.
}
story-refill = { $who ->
    [you] Repones tu mano con { $cards }.
   *[other] { $player } repone su mano con { $cards }.
}
story-give = { $who ->
    [you] Le das { $cards } a { $target }.
    [to-you] { $player } te da { $cards }.
   *[other] { $player } le da { $cards } a { $target }.
}
story-put-down = { $who ->
    [you] Pones { $cards } en la mesa.
   *[other] { $player } pone { $cards } en la mesa.
}
story-add-to-book = { $who ->
    [you] Añades { $cards } a lo que bajó { $target } ({ $book }).
    [to-you] { $player } añade { $cards } a tu { $book }.
   *[other] { $player } añade { $cards } a lo que bajó { $target } ({ $book }).
}
story-add-to-own-book = { $who ->
    [you] Añades { $cards } a tu { $book }.
   *[other] { $player } añade { $cards } a su { $book }.
}
story-take = { $who ->
    [you] Tomas
   *[other] { $player } toma
} { $cards } del { $pile ->
    [mazo] mazo
   *[other] montón «{ $pile }»
}.
story-put-on = { $who ->
    [you] Pones
   *[other] { $player } pone
} { $cards } encima del { $pile ->
    [mazo] mazo
   *[other] montón «{ $pile }»
}.
story-put-under = { $who ->
    [you] Pones
   *[other] { $player } pone
} { $cards } debajo del { $pile ->
    [mazo] mazo
   *[other] montón «{ $pile }»
}.
story-put-back = { $who ->
    [you] Devuelves
   *[other] { $player } devuelve
} { $cards } al { $pile ->
    [mazo] mazo
   *[other] montón «{ $pile }»
}.
story-discard = { $who ->
    [you] Descartas { $cards }.
   *[other] { $player } descarta { $cards }.
}
story-take-back = { $who ->
    [you] Recuperas { $cards }.
   *[other] { $player } recupera { $cards }.
}
story-between-piles = Se { $count ->
    [one] saca
   *[other] sacan
} { $cards } del { $from ->
    [mazo] mazo
   *[other] montón «{ $from }»
} y se { $count ->
    [one] pone
   *[other] ponen
} { $end ->
    [on] encima del
    [under] debajo del
   *[to] en el
} { $to ->
    [mazo] mazo
   *[other] montón «{ $to }»
}.
story-lucky = ¡Buena pesca!
story-show = { $who ->
    [you] Muestras { $cards }.
   *[other] { $player } muestra { $cards }.
}
story-nobody-holds = Nadie tiene { $cards }.
story-lay = { $who ->
    [you] Bajas { $books }: { $list }.
   *[other] { $player } baja { $books }: { $list }.
}
story-lay-alike = { $who ->
    [you] Bajas { $books }: { $name }.
   *[other] { $player } baja { $books }: { $name }.
}
story-laid = { $who ->
    [you] Bajaste { $list }.
   *[other] { $player } bajó { $list }.
}
story-nothing-to-ask = { $who ->
    [you] No tienes nada que pedir.
   *[other] { $player } no tiene nada que pedir.
}
story-move = { $who ->
    [you] Anuncias «{ $label }».
   *[other] { $player } anuncia «{ $label }».
}
story-answer = { $who ->
    [you] Respondes: { $answer }
   *[other] { $player } responde: { $answer }
}
answer-none = nada
story-right = ¡Correcto!
story-wrong = No es eso.
story-no-reply = { $who ->
    [you] No lo sabes.
   *[other] { $player } no lo sabe.
}
story-pass = { $who ->
    [you] Pasas.
   *[other] { $player } pasa.
}
story-shuffle = Se barajan las cartas del { $pile ->
    [mazo] mazo
   *[other] montón «{ $pile }»
}.
story-take-book = { $who ->
    [you] Le quitas { $books } a { $target }.
    [to-you] { $player } te quita { $books }.
   *[other] { $player } le quita { $books } a { $target }.
}
story-gain = { $who ->
    [you] Sumas { $points }.
   *[other] { $player } suma { $points }.
}
story-lose = { $who ->
    [you] Pierdes { $points }.
   *[other] { $player } pierde { $points }.
}
story-whisper = Para { $player }: { $words }
story-out-of-game = { $who ->
    [you] Quedas fuera de la partida.
   *[other] { $player } queda fuera de la partida.
}
story-out-of-deal = { $who ->
    [you] Quedas fuera de esta mano.
   *[other] { $player } queda fuera de esta mano.
}
story-deal-over = Fin de la mano { $deal }.
story-points-so-far = { $noun } hasta ahora: { $scores }.
story-deals = { $who ->
    [you] Repartes tú.
   *[other] Reparte { $player }.
}
story-phase = Empieza la fase «{ $phase }».
story-undone = Se ha deshecho una jugada desde la última vez que miraste.
story-unfinished = { $who ->
    [you] La partida está sin terminar. Te toca a ti.
   *[other] La partida está sin terminar. Le toca a { $player }.
}
ending-stalled = La partida se ha estancado: llegó al límite de jugadas y no gana nadie.
ending-nobody = Fin de la partida: no gana nadie.
ending-winner = { $who ->
    [you] Fin de la partida: ¡ganas tú!
   *[other] Fin de la partida: ¡gana { $player }!
}
ending-team = Fin de la partida. Equipo ganador: ¡{ $names }!
ending-shared = Fin de la partida. Victoria compartida: ¡{ $names }!
ending-lost = { $who ->
    [you] Fin de la partida: esta vez pierdes.
   *[other] Fin de la partida: esta vez { $player } pierde.
}
ending-all-win = Fin de la partida: ¡gana todo el equipo!
ending-all-lose = Fin de la partida: esta vez pierde todo el equipo.

## The table

seat-you = { $player ->
    [Player] Tú
    [Jugador] Tú
   *[other] { $player } (tú)
}
seat-you-out = { $player ->
    [Player] Tú (fuera)
    [Jugador] Tú (fuera)
   *[other] { $player } (tú, fuera)
}
seat-out = { $player } (fuera)
seat-spoken = Asiento { $row }.
pile-empty = sin cartas
hand-heading = Tu mano:
hand-empty = sin cartas
hand-size = Tienes { $cards } en la mano.
hand-needs = Necesitas { $cards }.
hand-needs-briefly = (necesitas { $list })
table-team = Equipo { $number } ({ $names }): { $cards }, { $points }
table-together = En total: { $cards }, { $points }
table-deal = Mano { $deal }
table-deal-of = Mano { $deal } de { $deals }
table-deal-to = Mano { $deal }, se juega a { $points }
table-deal-of-to = Mano { $deal } de { $deals } como máximo, se juega a { $points }

intro-players = { $count ->
    [one] { $count } jugador.
   *[other] { $count } jugadores.
}
intro-players-seed = { $count ->
    [one] { $count } jugador, semilla { $seed }.
   *[other] { $count } jugadores, semilla { $seed }.
}
intro-simulated = { $count ->
    [one] { $count } jugador, semilla { $seed }, partida { $number }.
   *[other] { $count } jugadores, semilla { $seed }, partida { $number }.
}
intro-next = { $game ->
    [match] { $title }, partida { $number }.
   *[hand] { $title }, mano { $number }.
}
intro-starter-wins = Con { $count } jugadores, quien empieza no puede perder. Conviene repartir por turnos o sentar a alguien más.
tip-unfinished = Tienes una partida sin terminar: puedes seguirla con `gofish play --resume`.
tip-other-games = Hay más juegos en `gofish list`, y otros niveles: `--bots expert`.
games-won = { $game ->
    [match] Partidas ganadas: { $scores }.
   *[hand] Manos ganadas: { $scores }.
}
games-won-and-lost = Partidas ganadas: { $won }. Perdidas: { $lost }.
dealt-from-seed = Esta { $game ->
    [match] partida
   *[hand] mano
} se repartió con la semilla { $seed }.
after-game = Escribe `{ command-deal }` u `otra` para jugar otra { $game ->
    [match] partida
   *[hand] mano
}, `{ command-review }` para revisar tus jugadas, o `{ command-quit }`.
no-move-bots = Esta { $game ->
    [match] partida
   *[hand] mano
} terminó antes de que te tocara. Los bots la jugaron entera.
no-move-bots-again = Esta { $game ->
    [match] partida
   *[hand] mano
} terminó antes de que te tocara. Los bots la jugaron entera, porque quien consigue una carta vuelve a pedir.
no-move-all-laid = Esta { $game ->
    [match] partida
   *[hand] mano
} terminó antes de la primera jugada: cada carta repartida pasó a formar { $books }.
no-move-hand-empty = Esta { $game ->
    [match] partida
   *[hand] mano
} terminó antes de la primera jugada: { $who ->
    [you] te quedaste
   *[other] { $player } se quedó
} sin cartas tras el reparto, y con eso se acaba el juego.
no-move-house-rule = Esta { $game ->
    [match] partida
   *[hand] mano
} terminó antes de la primera jugada: la regla de la casa le puso fin o dejó a todos sin jugadas.
no-move-no-ask = Esta { $game ->
    [match] partida
   *[hand] mano
} terminó antes de la primera jugada: tras el reparto, nadie tenía nada que pedir.

## Refusals

refused-out-of-turn = No te toca.
refused-stale = La partida ha avanzado desde entonces.
refused-fault = Falló una regla de la casa, así que esa jugada no se hizo.
refused-over = La partida ha terminado.
refused-answer-first = Primero responde a la pregunta.
refused-not-offered = Ahora no tienes esa opción.
refused-empty-handed = No puedes pedir sin tener cartas.
refused-needs-target = Di a quién le pides.
refused-goes-to-everyone = Se pide a todos a la vez, así que no nombres a nadie.
refused-yourself = Tienes que pedirle a otra persona.
refused-no-cards = { $player } no tiene cartas.
refused-sure-miss = Para pedir sabiendo que vas a fallar, debe quedar alguna carta que robar u otra cosa que puedas pedir.
refused-nobody-has-cards = Nadie más tiene cartas.
refused-teammate = { $player } es de tu equipo: pídele a un rival.
refused-not-neighbor = { $side ->
    [left] Solo puedes pedirle a { $player }, a tu izquierda.
   *[right] Solo puedes pedirle a { $player }, a tu derecha.
}
refused-count = Elige { $cards }.
refused-too-long = Esa respuesta es demasiado larga.
refused-family = Para pedir { $wanted } debes tener una carta de igual { $attribute }.
refused-not-your-card = Nombra una carta tuya: no tienes { $wanted }.
refused-not-held = Solo puedes pedir lo que ya tienes, y no tienes { $wanted }.
refused-no-match-left = Nadie más puede tener pareja para { $wanted }.
refused-all-out = Ya nadie puede tener { $wanted }: todas esas cartas están bajadas o fuera de juego.
refused-own-card = Tú ya tienes { $wanted }.
refused-hold-all = Nadie más puede tener { $wanted }: de esas cartas, tú tienes todas las que quedan.
refused-house-rule = Una regla de la casa no permite pedir eso.

## Hints and reviews

hint-type = Prueba con `{ $line }`.
hint-choose = Prueba con «{ $label }».
hint-ask = Pídele { $wanted } a { $target }.
hint-ask-everyone = Pide { $wanted } a todos.
hint-none = No tienes ninguna jugada que hacer.
hint-letter = La respuesta empieza por «{ $letter }».
reason-guess = Es solo una corazonada, porque aquí no hay nada en que basarse.
reason-only-choice = No se puede hacer otra cosa.
reason-advised = Es lo que aconseja la propia regla de la casa, y puede ser solo una suposición.
reason-about-even = Por lo que has visto, no hay otra opción claramente mejor.
reason-looks-best = Por lo que has visto, debería convenirte más que cualquier otra opción.
reason-moves-on = La partida está atascada, y así avanza.
reason-held = Por lo que se ha visto, lo tiene, aunque una regla de la casa podría permitirle quedárselo.
reason-sure-book = Por lo que se ha visto, es un acierto seguro y completa { $books }.
reason-sure-hit = Por lo que se ha visto, es un acierto seguro.
reason-least-harm = Pidas lo que pidas, es difícil que aciertes, y esto es lo que menos te perjudica.
reason-all-but-sure = Viendo dónde más podrían estar las cartas, es casi imposible fallar.
reason-likeliest = Es el acierto más probable: alrededor del { $percent } %.
reason-promising = Tienes { $cards } para formar { $books }, y la probabilidad de acertar ronda el { $percent } %.
reason-harmless = Es lo que menos riesgo tiene de hacerte cargar con { $books }.
reason-matching = Es lo que más probabilidades tiene de completar { $books }.

review-for = Para { $player }:
review-too-early = El repaso llega al terminar la mano. Por ahora, prueba con `{ command-hint }`.
review-no-slip = Por lo que podías ver, ninguna de tus decisiones fue claramente peor que otra.
review-slip = Elegiste «{ $made }». Por lo que habías visto, «{ $better }» era claramente mejor.
review-no-miss = Por lo que podías ver, no se te escapó ningún acierto seguro.
review-asked = Le pediste { $wanted } a { $target }.
review-asked-everyone = Pediste { $wanted } a todos.
review-well-remembered = Así formaste { $books }. ¡Qué buena memoria!
review-hopeless = No podías acertar: ya se había visto que { $player } no tenía, y desde entonces no había recibido ninguna carta.
review-better = Pedirle { $wanted } a { $target } era un acierto seguro.
review-better-everyone = Pedir { $wanted } era un acierto seguro.
review-would-have-made = Habrías formado { $books }.
review-reply = Respondiste «{ $reply }».
review-no-reply = No lo sabías.
review-solution = La respuesta es «{ $solution }».
clue-asked = { $player } había pedido { $wanted }, así que tenía al menos una de esas cartas.
clue-asked-in-family = { $player } había pedido { $wanted }, así que tenía una carta del mismo tipo, y las demás no podían ser.
clue-given = { $who ->
    [you] Le habías dado { $cards } a { $target }.
    [to-you] { $player } te había dado { $cards }.
   *[other] { $player } le había dado { $cards } a { $target }.
}
clue-taken = { $player } había tomado { $cards }.
clue-shown = { $player } había mostrado { $cards }.
clue-taken-back = { $player } había bajado y recuperado { $cards }.

## What may be typed

how-to-call = Escribe una de las jugadas disponibles. Puedes añadir sus respuestas en la misma línea.
how-to-ask-later = Cuando te toque, pide algo, como en `{ command-ask } QUIÉN QUÉ`, o escribe una de las jugadas disponibles.
how-to-ask = Para pedir, escribe `{ $line }`.
how-to-ask-or-say = Para pedir, escribe `{ $line }` o `{ $sentence }`
spoken-ask = { $target ->
    [Todos] ¿Alguien tiene { $wanted }?
   *[other] { $target }, ¿tienes { $wanted }?
}
spoken-ask-for-match = { $target ->
    [Todos] ¿Alguien tiene pareja para { $wanted }?
   *[other] { $target }, ¿tienes pareja para { $wanted }?
}
tip-tab = Tab completa lo que escribes.
tip-stuck = ¿No sabes qué hacer? Escribe `{ command-hint }`, `{ command-rules }` o `{ command-help }`.
offer-asks = Puedes pedir { $list }.
offer-moves = Puedes escribir { $lines }.
offer-moves-too = También puedes escribir { $lines }.
offer-moves-only = No puedes pedir, pero sí escribir { $lines }.
answers-only = Pulsa Enter para elegir { $choice }
answers-or-decline = { $choices }; Enter o `{ $decline }` para rechazar
answers-none = Pulsa Enter para no elegir nada
answers-typed = escribe tu respuesta, o `/{ command-hint }`
answers-cards = { $cards }, en una sola línea, de entre { $choices }
answers-cards-or-none = { $cards }, en una sola línea, de entre { $choices }; o `{ $decline }`
advice-cards = Nombra { $cards } de la lista, como en `{ $line }`.
advice-answer = Responde { $lines }, o escribe `{ command-undo }`.
advice-reply = Escribe tu respuesta. Hasta entonces, los comandos llevan una barra, como `/{ command-hint }` o `/{ command-quit }`.
advice-move = Podrías escribir `{ $line }`.
advice-help = O escribe `{ command-help }`.

unclear = No entiendo `{ $line }`.
unclear-too-long = Eso es demasiado largo para ser una jugada.
unclear-which = ¿A quién le pides y qué? Di una sola persona y una sola cosa.
unclear-word = ¿Quién o qué es `{ $word }`?
unclear-what = ¿Qué le pides a { $player }?
unclear-whom = ¿A quién le pides { $wanted }: { $names }?
unclear-attribute = Aquí se pide por { $attribute }, no por { $other }.
unclear-one-card = Aquí se pide por { $attribute }, no una carta concreta.
unclear-label = No tienes esa opción.
unclear-meant = ¿Quieres decir { $lines }?
unclear-command = ¿Te refieres al comando `{ $command }`?
unclear-rest-dropped = No todo lo que sigue a `{ $line }` encaja, así que se omite el resto.
unclear-rest = Lo que sigue a `{ $line }` no encaja, así que no se jugó nada. Prueba solo con `{ $line }`.
line-too-long = Esa línea es demasiado larga para ser una jugada.
line-not-text = Esa línea no es texto UTF-8. Inténtalo de nuevo.
line-interrupted = Para irte, escribe `{ command-quit }` o pulsa Ctrl-D. La partida queda guardada.
yes-or-no = (sí/no)

## Commands. Each is one word, which `help` lists and Tab completes.

command-ask = pedir
command-hand = mano
command-table = mesa
command-score = puntos
command-pond = mazo
command-repeat = repetir
command-history = historial
command-hint = pista
command-cancel = cancelar
command-undo = deshacer
command-rules = reglas
command-save = guardar
command-load = cargar
command-reload = recargar
command-deal = repartir
command-review = repaso
command-help = ayuda
command-quit = salir

help-file = ARCHIVO
help-hand = tus cartas
help-table = las cartas de cada cual y lo que ha bajado
help-score = el marcador, en una línea
help-pond = cuántas cartas quedan por robar
help-repeat = la última jugada, otra vez
help-history = lo que ha pasado
help-hint = una buena jugada, y por qué
help-cancel = dejar una jugada que has empezado
help-undo = anular la última jugada
help-rules = cómo se juega
help-save = guardar la partida en un archivo
help-load = seguir con una partida guardada
help-reload = releer los archivos de reglas y rehacer la partida con ellas
help-deal = la siguiente mano; también valen `otra` y `reiniciar`
help-review = al terminar una mano, sus momentos clave
help-help = esta lista
help-quit = dejar de jugar; una partida sin terminar se guarda para `gofish play --resume`

## Other ways to type things, with commas between them. Letter case, accents and apostrophes
## don't count, and English always works too.

typed-filler = pedir, pido, pide, pídele, pedirle, pedirte, pregunto, pregunta, preguntar, pregúntale,
    tienes, tenés, tiene, tienen, tendrás, tendrías, tendrá, tener, llevas, hay, queda, quedan, algún,
    alguna, alguno, algunos, algunas, algo, ningún, ninguna, un, una, uno, unos, unas, el, la, los,
    las, lo, le, les, a, al, de, del, en, para, por, con, favor, porfa, porfi, porfis, porfavor,
    gracias, me, mi, mis, te, ti, tu, tus, su, sus, yo, vos, usted, dame, deme, denme, da, das, dar,
    darme, darías, des, dámelo, dámela, dámelos, dámelas, pásame, pasas, pasarme, entrégame,
    entregas, regálame, préstame, puedes, podés, puede, puedo, podrías, podría, quiero, quisiera,
    querría, gustaría, necesito, busco, falta, faltan, voy, todo, toda, todos, todas, alguien, quién,
    carta, cartas, naipe, naipes, pareja, par, oye, oiga, eh, ey, hola, vale, ok, bueno, pues,
    venga, dale, anda, che, ver, entonces, ahora, ya, ahí, acaso, casualidad, quizá, quizás, tal,
    vez, que, si, y, mmm, es, está, casa, palabra, otro, otra, otros, otras, más, tengas, dime,
    no, prestas, devuélveme, también, creo, seguro, sobra, sobran, hace, hacen, número
typed-prefixes = { "" }
typed-please = por, favor, porfa, porfi, porfis, porfavor, gracias
typed-courtesies = ver, mostrar, muestra, muéstrame, enseña, enséñame, dame, dime, me, mi, mis, el, la,
    los, las, un, una, yo, quiero, quisiera, necesito, qué, cuál, cuáles, es, son, esta, este,
    partida, juego,
    das, puedes, puedo, ahora
typed-of = de
typed-links = y, e, luego, después, con, &, +
typed-articles = { "" }
typed-myself = yo, mí
typed-yes = s, sí, sí por favor, sí gracias, claro, claro que sí, vale, dale, bueno, va, ok, okay,
    de acuerdo, por supuesto, listo, lista, adelante, hazlo
typed-no = n, no, nop, no gracias, mejor no, claro que no
typed-declining = paso, ninguna, ninguno, nada, no, pasar, rechazar, saltar
typed-rank = { $rank ->
    [jack] sota, sotas, jacks
    [queen] dama, damas, cu, cus
    [king] ka, kas
   *[other] { "" }
}
typed-suit = { $suit ->
    [clubs] tréboles, trébol
    [diamonds] diamantes, diamante, rombos, rombo
    [hearts] corazones, corazón
   *[spades] picas, pica, espadas, espada, piques, pique
}
typed-card-color = { $color ->
    [red] rojo, roja, rojos, rojas, colorado, colorada, colorados, coloradas
   *[black] negro, negra, negros, negras
}

typed-hand = cartas, mis cartas, qué tengo, qué cartas tengo, qué tengo en la mano
typed-history = historia
typed-review = repasar, revisar
typed-save = guarda, salvar
typed-load = carga, abrir
typed-table = cuartetos, parejas, familias, grupos, qué hay en la mesa
typed-score = marcador, puntuación, puntaje, resultado, quién gana, quién va ganando, voy ganando,
    cómo vamos, cómo voy,
    quién ganó, quién ha ganado, cómo va el marcador, cómo va la partida
typed-pond = montón, baraja, pila, pozo, estanque, cuántas quedan, cuántas cartas quedan,
    cuántas quedan en el mazo, cuántas cartas quedan en el mazo, cuántas cartas hay en el mazo,
    cuántas quedan para robar, cuántas cartas quedan para robar, cuántas cartas quedan por robar
typed-repeat = repite, repítelo, dilo otra vez, perdón, cómo dices, qué dijiste, qué pasó, qué ha pasado,
    qué acaba de pasar,
    cómo, mande
typed-turn = turno, a quién le toca, a quién toca, me toca, me toca a mí, es mi turno,
    de quién es el turno, quién sigue, quién va, quién juega,
    a quién le toca ahora
typed-hint = pistas, consejo, sugerencia, qué pido, qué debo pedir, qué debería pedir, qué juego,
    qué me conviene pedir,
    otra pista, a quién le pido, qué pido ahora
typed-what-now = qué hago, qué hago ahora, y ahora qué, ahora qué, y ahora, qué puedo hacer,
    qué debo hacer, qué tengo que hacer, qué escribo, cómo pido, cómo se pide, no sé,
    no sé qué hacer, no entiendo, no lo entiendo, estoy perdido, estoy perdida, me perdí, eh, qué,
    qué puedo pedir
typed-cancel = cancela, anular, olvídalo, déjalo, no importa
typed-rules = instrucciones, normas, cómo se juega, cómo juego, cómo jugar, cómo jugamos, cómo se gana,
    cómo gano
typed-deal = otra, otra vez, de nuevo, nueva, reiniciar, reparte, revancha, otra mano, otra partida,
    nueva mano, nueva partida, siguiente mano, siguiente partida, jugar otra vez, jugar de nuevo,
    volver a jugar, repartir otra vez, repartir de nuevo, empezar de nuevo, volver a empezar,
    juguemos otra, jugamos otra, una más, otra ronda
typed-help = comandos, órdenes, ayúdame, socorro, auxilio, necesito ayuda,
    me ayudas, me puedes ayudar
typed-quit = adiós, chao, chau, hasta luego, cerrar
typed-give-up = parar, basta, me rindo, rendirse, rendirme, abandonar, abandono, me retiro, me voy,
    lo dejo, terminar, fin, quiero parar, quiero irme, no juego más, ya no quiero jugar,
    ya no juego, no quiero jugar más
typed-back = atrás, volver, volver atrás, regresar,
    deshaz, deshazlo, me equivoqué, me he equivocado
typed-go-fish = a pescar, pesca, pescar, ve a pescar, vete a pescar, anda a pescar,
    no tengo, no tengo ninguno, no tengo ninguna
typed-draw = robar, robo, roba, robar carta, robar una, robar una carta, pesco, tomar carta,
    tomar una carta, sacar carta, sacar una carta
typed-pass = paso, pasar, pasar turno, saltar
typed-how-many = cuántos, cuántas, tengo, yo tengo, me queda, me quedan
typed-how-many-filler = tengo, llevo, quedan, queda, hay, en, mano, todavía, aún
typed-the-game = la partida, mi partida, esta partida, partida, el juego, mi juego, este juego, juego
typed-save-as = como, en
typed-load-from = de, desde

## What the commands say

turn-of = { $who ->
    [you] Te toca a ti.
   *[other] Le toca a { $player }.
}
turn-of-nobody = No le toca a nadie.
score-of = { $names } { $number }
score-line = Marcador: { $scores }.
pond-size = El { $pond ->
    [mazo] mazo
   *[other] montón «{ $pond }»
} tiene { $cards }.
pond-none = No hay cartas para robar.
holds-cards = { $who ->
    [you] Tienes { $cards }.
   *[other] { $player } tiene { $cards }.
}
holds-these = Tienes { $count }: { $list }.
holds-none = No tienes ninguna de esas cartas.
holds-unclear = Eso no lo sé contar. `{ command-hand }` muestra tus cartas, y `{ command-table }`, lo demás.
nothing-yet = Todavía no ha pasado nada.
history-hidden = Esto es una prueba de memoria: solo una `{ command-hint }` te recuerda los turnos anteriores.
memory-begins = Memoriza lo que puedas, porque se va a borrar la pantalla.
press-enter = Pulsa Enter para seguir.
hiding-cards = Ocultando tus cartas...
pass-keyboard = Pásale el teclado a { $player }. { $player }, pulsa Enter cuando nadie más esté mirando.
game-is-over = Esta { $game ->
    [match] partida
   *[hand] mano
} ha terminado. Escribe `otra` o `{ command-deal }` para jugar la siguiente, o `{ command-quit }`.
game-is-stuck = La partida está bloqueada. Prueba con `{ command-reload }`, `{ command-undo }` o `{ command-quit }`.
fault-advice = La partida está como antes de esa jugada. Corrige el script y escribe `{ command-reload }`; si no, `{ command-undo }`, `{ command-save }` o `{ command-quit }`.
play-goes-on = La partida sigue.
confirm-quit = ¿Quieres salir? Si la partida no ha terminado, queda guardada.
confirm-undo = ¿Quieres decir `{ command-undo }`, para anular la última jugada?
confirm-deal = Esta { $game ->
    [match] partida
   *[hand] mano
} no ha terminado. ¿Quieres apartarla y repartir la siguiente?
confirm-drop = { $later ->
    [0] La jugada { $number }, de { $player }, no encaja con las nuevas reglas. ¿Quieres eliminarla?
    [1] La jugada { $number }, de { $player }, no encaja con las nuevas reglas. ¿Quieres eliminarla, junto con la siguiente?
   *[other] La jugada { $number }, de { $player }, no encaja con las nuevas reglas. ¿Quieres eliminarla, junto con las { $later } siguientes?
}
confirm-replace-moves = { $file } ya existe y tiene jugadas que esta partida no tiene. ¿Quieres reemplazarlo?
confirm-replace-file = { $file } ya existe y no es esta partida. ¿Quieres reemplazarlo?
go-fish-by-script = Este juego tiene su propia forma de responder, que aparece cuando te piden algo.
go-fish-by-table = La mesa responde por ti cuando te piden algo que no tienes.
draw-by-table = Cada vez que fallas, robas sin tener que escribirlo.
draw-nothing = Ahora no tienes que robar.
pass-by-table = No puedes pasar mientras tengas alguna jugada. Si no tienes ninguna, la mesa pasa por ti.
undone = { $who ->
    [you] Se ha deshecho tu última jugada.
   *[other] Se ha deshecho la última jugada de { $player }.
}
undone-recap = Así estaban las cosas antes:
undo-nothing = No hay ninguna jugada que deshacer.
undo-too-far = La partida no puede retroceder tanto.
canceled = Jugada cancelada.
cancel-nothing = No tienes ninguna jugada empezada que cancelar.
cancel-too-late = Ya es tarde para cancelar esa jugada.
saved = Partida guardada como { $file }
save-failed = No se puede guardar como { $file }: { $error }
save-declined = No se guardó nada. Prueba `{ command-save }` con otro nombre.
load-which = ¿Qué archivo? Escríbelo así: `{ command-load } { $file }`.
load-failed = No se cargó nada: { $error }
reloaded = { $count ->
    [one] Se han recargado las reglas y se ha repetido { $count } jugada.
   *[other] Se han recargado las reglas y se han repetido { $count } jugadas.
}
rules-unchanged = La partida sigue con las reglas que tenía.
set-aside = La partida sin terminar queda guardada. Para volver a ella:
game-kept = La partida queda guardada. Para seguirla: { $command }
goodbye = ¡Hasta luego!

## The children's table. The keys are the same in every language.

kids-keys = ⏎ Enter   ? pista   Q salir
kids-quiz-keys = ⏎ Enter   ? pista   Esc salir
kids-any-key = ⏎ cualquier tecla
kids-again = ⏎ Enter: otra vez   Q salir
kids-enter = ⏎ Enter
kids-pass-to = Ahora le toca a { $player }.
kids-leave = ¿Quieres salir del juego?
kids-leave-keys = Q o Y: salir   ⏎ seguir
kids-memory = Memoriza lo que puedas. Desde ahora, solo una pista te recuerda los turnos anteriores.
kids-pass = paso
kids-done = listo

## The rules, as on the lid of a box. $book and $books are bare nouns here, and $a_book is a phrase.

manual-aim = Objetivo
manual-need = Qué necesitas
manual-setup = Preparación
manual-turn = Tu turno
manual-miss = Si fallas
manual-scoring = Puntuación
manual-empty-hand = Si te quedas sin cartas
manual-end = El final
manual-house-rule = Regla de la casa
manual-phase = La fase «{ $phase }»
manual-variation = Con la variante «{ $variation }»
manual-rare = Casos especiales

aim = { $goal ->
    [most-books] Reúne más { $books } que nadie.
    [most-points] Consigue más { $noun } que nadie.
    [fewest-points] Suma menos { $noun } que nadie.
   *[fewest-cards] Deshazte de tus cartas.
}
aim-of-team = { $goal ->
    [fewest-points] Suma con tu equipo menos { $noun } que cualquier otro.
    [fewest-cards] Logra que tu equipo se quede sin cartas.
   *[other] Consigue con tu equipo más { $noun } que cualquier otro.
}
aim-of-all = { $table ->
    [alone] Gánale al juego tú solo.
   *[together] Todos forman un solo equipo: se gana o se pierde en grupo.
}

need-players = { $most ->
    [one] Es un juego para { $sizes } jugador.
   *[other] Número de jugadores: { $sizes }.
}
need-deck-for = Estas son las cartas para { $count } jugadores.
need-french = { $decks ->
    [one] Usa una baraja de póquer de 52 cartas, sin comodines.
   *[other] Usa { $decks } barajas de póquer de 52 cartas, sin comodines.
}
need-without = Retira { $list }.
need-without-rank = { $rank ->
    [jack] las
    [queen] las
   *[other] los
} { ranks }
need-without-suit = { $suit ->
    [spades] las
   *[other] los
} { suit }
need-extras = Añade estas cartas: { $list }.
need-total = En total son { $cards }.
need-listed = Usa estas { $cards }:
need-listed-copies = Usa { $copies } de cada una de estas, { $cards } en total:
need-unlisted = Usa las { $cards } propias de este juego.

setup-teams = Se forman { $teams } equipos del mismo tamaño, sentados de modo que se alternen alrededor de la mesa.
setup-together = Aunque el equipo es uno solo, nadie puede decir qué cartas tiene.
setup-deal = Baraja y reparte { $cards } a cada persona.
setup-deal-alone = Baraja y toma { $cards }.
setup-deal-by-size = Baraja y reparte { $list }.
setup-deal-for = { $cards } por persona si hay { $sizes } jugadores
setup-deal-all = Baraja y reparte todas las cartas.
setup-uneven = Puede que algunas personas reciban una más que otras.
setup-pond = Deja las demás boca abajo en el centro: serán el { $pond ->
    [mazo] mazo
   *[other] montón «{ $pond }»
}.
setup-pile = Deja sitio para el montón «{ $pile }», cuyas cartas van { $facing ->
    [up] boca arriba
   *[down] boca abajo
}.
setup-start = No dejes que vean tus cartas. Empieza quien está a la izquierda de quien reparte.

turn-of-house-rule = Haz una jugada como indica la regla de la casa. Luego le toca a quien está a tu izquierda.
turn-alone = Haz una jugada tras otra, como indica la regla de la casa.
ask-whom = { $whom ->
    [everyone] Pide a todos los demás a la vez.
    [left] Pídele a la persona más cercana por tu izquierda.
    [right] Pídele a la persona más cercana por tu derecha.
    [opponents] Elige a qué rival vas a pedirle.
   *[anyone] Elige a quién vas a pedirle: puede ser cualquiera.
}
ask-what = { $kind ->
    [rank] Pide un número (las figuras y el as también cuentan).
    [card] Pide una carta concreta por su nombre.
    [match] Nombra una carta y pide su pareja. No digas cuál es la pareja.
   *[other] Di qué { $attribute } quieres.
}
ask-must-hold = { $kind ->
    [rank] Debes tener ya una carta de ese número.
    [card] Tú también debes tener esa misma carta.
    [match] La carta que nombres debe estar en tu mano.
   *[other] Debes tener ya una carta así.
}
ask-must-share = Debes tener ya otra carta de igual { $attribute }.
ask-any = No hace falta que ya tengas una carta así.
ask-any-other = Puede ser cualquier carta que no esté en tu mano.
ask-example = Por ejemplo: «{ $sentence }»
ask-example-holding = Por ejemplo, si tienes { $card }, puedes decir: «{ $sentence }»
ask-example-name = Pablo
ask-give = { $give ->
    [the-card] Si tiene esa carta, debe dártela.
    [every-match] Si tiene cartas que hagan pareja con ella, debe dártelas todas.
    [one] Si tiene alguna de esas cartas, debe darte una.
    [some] Si tiene cartas de esas, debe dártelas, pero no más de { $count }.
   *[all] Si tiene cartas de esas, debe dártelas todas.
}
ask-then = { $next ->
    [again] Luego vuelves a pedir.
   *[pass] Ahí termina tu turno, y le toca a quien está a tu izquierda.
}

miss-say = { $whom ->
    [everyone] Si nadie tiene lo que pediste, te dicen: «{ $words }»
   *[other] Si no tiene lo que pediste, te dice: «{ $words }»
}
miss-draw = Entonces robas { $cards } del { $pond ->
    [mazo] mazo
   *[other] montón «{ $pond }»
}.
miss-draw-until = Roba del { $pond ->
    [mazo] mazo
   *[other] montón «{ $pond }»
} hasta que salga lo que pediste, y quédate con todo lo que robes.
miss-lucky = { $lucky ->
    [any-book] Si así completas { $a_book }, muestra la carta y vuelve a pedir.
   *[asked] Si robas lo que pediste, muéstralo y vuelve a pedir.
}
miss-otherwise = { $next ->
    [asked] Si no, termina tu turno y le toca a la persona a quien le pediste.
   *[left] Si no, termina tu turno y le toca a quien está a tu izquierda.
}
miss-then = { $next ->
    [asked] Ahí termina tu turno, y le toca a la persona a quien le pediste.
   *[left] Ahí termina tu turno, y le toca a quien está a tu izquierda.
}
miss-no-pond = Cuando se acabe el { $pond ->
    [mazo] mazo
   *[other] montón «{ $pond }»
}, si fallas, simplemente termina tu turno.

book-is = { $kind ->
    [identical] { $count ->
        [0] Todas las copias de una misma carta forman { $a_book }.
       *[other] Con { $count } cartas idénticas formas { $a_book }.
    }
    [match] { $count ->
        [0] Todas las cartas que se corresponden entre sí forman { $a_book }.
       *[other] Con { $count } cartas que se correspondan entre sí formas { $a_book }.
    }
   *[other] { $count ->
        [0] Todas las cartas de igual { $attribute } forman { $a_book }.
       *[other] Con { $count } cartas de igual { $attribute } formas { $a_book }.
    }
}
book-lay = { $facing ->
    [up] En cuanto las tengas, bájalas: ponlas boca arriba delante de ti.
   *[down] En cuanto las tengas, muéstralas y bájalas: ponlas boca abajo delante de ti.
}
book-at-deal = Esto vale también para las cartas que recibes en el reparto.
book-points = Cada { $book } vale { $points }.

refill-when = { $when ->
    [own-turn] { $below ->
        [1] Si no tienes cartas cuando te toca, primero roba
       *[other] Si tienes menos de { $below } cartas cuando te toca, primero roba
    }
   *[at-once] { $below ->
        [1] Siempre que te quedes sin cartas, aunque no sea tu turno, roba enseguida
       *[other] Siempre que tengas menos de { $below } cartas, aunque no sea tu turno, roba enseguida
    }
} del { $pond ->
    [mazo] mazo
   *[other] montón «{ $pond }»
}.
refill-to = { $count ->
    [0] Roba hasta tener tantas como te repartieron, o hasta que se acaben.
    [1] Roba una sola carta.
   *[other] Roba hasta tener { $count } cartas, o hasta que se acaben.
}
refill-none = Si te quedas sin cartas, no robas otras.
without-cards = { $may ->
    [both] Mientras no tengas cartas, puedes seguir pidiendo y te pueden pedir.
    [ask] Mientras no tengas cartas, puedes seguir pidiendo, pero nadie puede pedirte.
    [be-asked] Mientras no tengas cartas, pierdes el turno, pero te pueden pedir y todavía puedes ganar.
    [nothing] Mientras no tengas cartas, pierdes el turno y nadie puede pedirte, pero todavía puedes ganar.
   *[win] Aunque no tengas cartas, todavía puedes ganar.
}

end-of-game = La partida termina cuando { $list }.
end-of-deal = Una mano termina cuando { $list }.
end-hand-empty = alguien se queda sin cartas
end-pond-empty = se acaba el { $pond ->
    [mazo] mazo
   *[other] montón «{ $pond }»
}
end-all-laid = no quedan { $books } por bajar
end-played-out = ya ninguna carta puede cambiar de manos
end-deal-again = Entonces se barajan todas las cartas y reparte quien está a la izquierda de quien repartió. Se siguen sumando { $noun } de una mano a otra.
end-match-points = La partida termina cuando, al final de una mano, alguien tiene { $points } o más.
end-match-team-points = La partida termina cuando, al final de una mano, un equipo tiene { $points } o más.
end-match-deals = { $count ->
    [one] Se juega una sola mano.
   *[other] La partida dura { $count } manos como máximo.
}
end-winner = { $goal ->
    [most-books] Gana quien tenga más { $books }.
    [most-points] Gana quien tenga más { $noun }.
    [fewest-points] Gana quien tenga menos { $noun }.
   *[fewest-cards] Gana quien tenga menos cartas.
}
end-team-winner = { $goal ->
    [fewest-points] Cada equipo suma sus { $noun }, y gana el que tenga menos.
    [fewest-cards] Cada equipo suma sus cartas, y gana el que tenga menos.
   *[other] Cada equipo suma sus { $noun }, y gana el que tenga más.
}
end-tie-break = { $goal ->
    [fewest-points] Entre quienes empaten, gana quien tenga menos { $noun }.
    [fewest-cards] Entre quienes empaten, gana quien tenga menos cartas.
   *[other] Entre quienes empaten, gana quien tenga más { $noun }.
}
end-tie = Si hay empate, se comparte la victoria.
end-all-win = { $table ->
    [alone] Entonces has ganado.
   *[together] Entonces gana todo el equipo.
}
end-by-house-rule = { $table ->
    [alone] La regla de la casa dice si has ganado.
   *[together] La regla de la casa dice si el equipo gana o pierde.
}

house-rule-first = Si algo de esto contradice las reglas anteriores, vale lo que dice aquí.
house-rule-untold = Este juego tiene una regla propia que su autor no dejó por escrito.
rare-none-left = No puedes pedir algo que nadie más pueda tener.
rare-bluff = Puedes despistar pidiendo algo que nadie más pueda tener.
rare-empty-target = Puedes pedirle a alguien que no tenga cartas.
rare-sure-miss = Pero si es lo único que puedes pedir y no queda nada que robar, debes pasar.
rare-stuck = Si tienes cartas pero no puedes pedir nada, pasas.
rare-stuck-draw = Si tienes cartas pero no puedes pedir nada, pasas. Antes roba una carta, si queda alguna y alguien más tiene cartas todavía.

## Paper

print-advice = Imprime en papel { $paper } al 100 %, sin ajustar a la página.
print-advice-backs = Imprime en papel { $paper } al 100 %, sin ajustar a la página, a doble cara y volteando por el borde largo.
print-answers = Soluciones

## A hosted table

page-name = ¡A pescar!
page-language = Idioma
page-table = Mesa { $number }
page-code = El código de tu mesa
page-go = Ir a la mesa
page-offline = Sin conexión. Reintentando…
page-unreachable = No se pudo enviar. Inténtalo de nuevo.
page-close = Cerrar
page-menu = Mesa
page-voice = Leer en voz alta
page-history = Lo que ha pasado
page-rules = Reglas
page-invite = Invitar a alguien
page-take-seat = Toma asiento
page-your-name = Tu nombre
page-your-picture = Tu dibujo
page-sit-down = Sentarme
page-watch = Solo mirar
page-guests = En la mesa
page-deal = Repartir
page-players = Jugadores
page-piles = Montones
page-hand = Tu mano
page-hint = Pista
page-none = Nada
page-no-reply = No lo sé
page-stand-in = Que juegue un bot en su lugar
page-review = Repaso
page-again = Repartir otra vez
page-join-next = Jugar la próxima mano
page-ask = Pedir a
page-everyone = todos
page-done = Listo
page-pick-card = Toca una carta
page-pick-player = Elige a quién pedirle
page-pick-wanted = Toca lo que quieres pedir
page-hand-over = Toca la carta para entregarla.
page-bot = bot
page-away = ausente
page-out = fuera
page-next-deal = En la próxima mano:
page-recalled = Lo que recuerda una pista
picture = { $picture ->
    [octopus] pulpo
    [turtle] tortuga
    [spouting-whale] ballena con chorro
    [crab] cangrejo
    [dolphin] delfín
    [penguin] pingüino
    [pufferfish] pez globo
    [shark] tiburón
    [squid] calamar
    [shrimp] camarón
    [crocodile] cocodrilo
    [duck] pato
    [shell] caracola
    [lobster] langosta
    [blue-whale] ballena azul
   *[fish] pez
}

headline-fault = Falló una regla de la casa, así que esta mano ha terminado. La terminal del anfitrión explica por qué.
headline-deal = Reparte cuando estén todos.
headline-lobby = Esperando a los jugadores.
headline-bot = Un bot está jugando por ti.
headline-turn = { $who ->
    [you] Te toca.
   *[other] Le toca a { $player }.
}
headline-away = Esperando a { $player }, que está ausente.
headline-waiting = Esperando a { $player }.
prompt-move = Te toca: elige una jugada.
prompt-ask = Te toca: pide una carta.
prompt-ask-or-move = Te toca: pide o elige una jugada.

denied-no-token = Primero únete a la mesa y envía la clave que recibas.
denied-wrong-token = Esa clave no abre ningún asiento aquí. Puede que el asiento se haya trasladado o eliminado.
denied-no-table = Esa mesa no existe. Revisa el código o vuelve a escanearlo.
denied-name = Escribe un nombre de hasta { $count } letras que no sea solo un número.
denied-name-taken = Aquí ya hay alguien con ese nombre.
denied-full = Esta mesa está llena.
denied-under-way = Hay una partida en curso.
denied-nobody-seated = Todavía no hay nadie en esta mesa.
denied-nobody-gone = Nadie lleva ausente el tiempo suficiente.
denied-no-such-person = En esta mesa no hay nadie con ese nombre.
denied-no-hint = No hay pista para esta jugada.
denied-no-seat = No tenías asiento en esta mano.
denied-guesses = Se han probado demasiados códigos incorrectos. Espera un momento e inténtalo de nuevo.
denied-crowded = Hay demasiadas solicitudes en espera en esta mesa.
denied-busy = Esta mesa está saturada. Inténtalo de nuevo en un momento.

## The host's page and terminal

host-title = Anfitrión: { $title }
host-deal-all = Repartir en todas las mesas
host-print = Imprimir los códigos
host-scan = Escanea el código para jugar a «{ $title }».
host-waiting = Esperando el reparto.
host-empty = Todavía no ha llegado nadie.
host-playing = Partida en curso.
host-fault = Falló una regla de la casa. La terminal explica por qué.
host-hands-won = Manos ganadas
host-points = Puntos
host-missed = Preguntas falladas
host-missed-question = Pregunta
host-missed-answer = Respuesta
host-missed-times = Veces
host-missed-replies = Quién escribió qué
host-hand-back = Devolver el asiento
host-hand-to-bot = Ceder a un bot
host-move = Cambiar de dispositivo
host-remove = Quitar
host-confirm-remove = ¿Quitar a { $player } de la mesa?
host-new-link = Escanea esto con el nuevo dispositivo. Da acceso al asiento y a sus cartas, así que no se lo muestres a nadie más.
host-ready = Todo listo para jugar a «{ $title }». Escanea el código o abre { $link }
host-ready-tables = Todo listo para jugar a «{ $title }» en { $count } mesas. Los códigos para imprimir están en la página del anfitrión.
host-seats = Plazas por mesa: hasta { $count }.
host-own-page = La página del anfitrión, que es solo para ti: { $link }
host-other-networks = En las otras redes de este equipo, prueba { $links }
host-advice = Si los teléfonos no se conectan, comprueba que estén en la misma red que este equipo, que su cortafuegos permita la entrada por el puerto { $port } y que el wifi no aísle los dispositivos entre sí, como hacen las redes de invitados. Ctrl-C detiene el servidor y guarda todas las partidas.
host-joined = { $player } se ha unido.
host-removed = Se ha quitado a { $player } de la mesa.
host-kept = Todas las partidas quedan guardadas. Para seguirlas: gofish host --resume
