familias:
  - id: reglas-mecanismo
    tarea: "3.3"
    opciones:
      glob:
        es: >-
          En un fichero de `.claude/rules/` cuya cabecera tenga un patrón `paths` basado en el nombre de fichero.
        en: >-
          In a file under `.claude/rules/` whose front matter has a `paths` pattern based on the file name.
      carpeta:
        es: >-
          En un `CLAUDE.md` colocado dentro de la carpeta afectada y versionado junto con el código que contiene.
        en: >-
          In a `CLAUDE.md` placed inside the directory concerned and committed along with the code that it holds.
      siempre:
        es: >-
          En un fichero de `.claude/rules/` que tenga un nombre descriptivo y no lleve cabecera de ningún tipo.
        en: >-
          In a file under `.claude/rules/` that has a descriptive name and no front matter of any kind.
      skill:
        es: >-
          En una skill de `.claude/skills/` que los desarrolladores inicien escribiendo su nombre como orden con
          barra.
        en: >-
          In a skill under `.claude/skills/` that developers start by typing its name as a slash command.
    preguntas:
      - id: reglas-modulo-que-viaja
        escenario: S4
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          La convención abarca una carpeta entera, que cambia de sitio y de repositorio.
        enunciado:
          es: >-
            Un asistente mantiene `motorlib/`, de un fabricante de ascensores: una carpeta que contiene C, ensamblador
            y makefiles sin nada común en sus nombres. Todo su contenido debe evitar la memoria dinámica sin que nadie
            tenga que pedirlo; la regla es falsa para el resto del código. La biblioteca se copia entera a varios
            repositorios de producto, con una ruta distinta en cada uno, y sus responsables no pueden tocar nada fuera
            de ella. ¿Dónde se escribe la convención?
          en: >-
            An assistant maintains a lift manufacturer's `motorlib/`, a directory that holds C, assembly and makefiles
            with nothing in common in their names. Everything in it must avoid heap allocation, without anyone having
            to ask; the rule is false for the rest of the code. The library is copied whole into several product
            repositories, under a different path in each, and its maintainers can change nothing outside it. Where
            should the convention be written?
        correctas: [carpeta]
        explicaciones:
          glob:
            trampa: lugar
            es: >-
              Los patrones de nombre sirven para un tipo de fichero repartido por el árbol. Estos comparten carpeta,
              no nombre.
            en: >-
              Name patterns suit one kind of file scattered across the tree. These files share a folder and no name.
          carpeta:
            es: >-
              La convención es de la carpeta, así que un fichero dentro de ella viaja con cada copia y se carga cuando
              Claude trabaja allí.
            en: >-
              The convention belongs to the folder, so a file inside it travels with each copy and loads when Claude
              works there.
          siempre:
            trampa: lugar
            es: >-
              Una regla de proyecto sin ámbito prohibiría la memoria dinámica donde sí se permite, y no viajaría con
              la biblioteca.
            en: >-
              An unscoped project rule would forbid the heap in code where it is allowed, and would not travel with
              the library.
          skill:
            trampa: blanda
            es: >-
              Solo se aplicaría cuando alguien se acordara de teclear la orden.
            en: >-
              It would apply only when someone remembered to type the command.
      - id: reglas-dos-veces-al-ano
        escenario: S2
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          Lo que decide si hace falta es la ocasión, no el fichero.
        enunciado:
          es: >-
            Los desarrolladores de una emisora editan varias veces al día los ficheros de traducción `*.po`,
            repartidos por muchas carpetas. Dos veces al año añaden un idioma entero, lo que exige un procedimiento de
            200 líneas que toca esos mismos ficheros, el enrutador y la compilación. Siempre saben cuándo empieza ese
            trabajo. El resto del tiempo, el procedimiento debe costar el mínimo contexto. ¿Dónde lo pondrías?
          en: >-
            A radio station's developers edit the `*.po` translation files, spread over many directories, several
            times a day. Twice a year they add a whole new language, which takes a 200-line procedure touching those
            same files, the router and the build. A developer always knows when that job is starting. The procedure
            should cost as little context as possible the rest of the time. Where would you put it?
        correctas: [skill]
        explicaciones:
          glob:
            trampa: senal
            es: >-
              Un patrón `*.po` cargaría las 200 líneas en cada edición rutinaria. Sirve para convenciones que rigen
              siempre que se toca uno de esos ficheros.
            en: >-
              A `*.po` pattern would load the 200 lines on every routine edit. It suits conventions that apply
              whenever such a file is touched.
          carpeta:
            trampa: lugar
            es: >-
              El trabajo abarca muchas carpetas, y cualquiera de ellas cargaría el procedimiento en el día a día.
            en: >-
              The job spans many folders, and any of them would load the procedure during everyday work.
          siempre:
            trampa: lugar
            es: >-
              Todas las sesiones pagarían por algo que se usa dos veces al año.
            en: >-
              Every session would pay for something used twice a year.
          skill:
            es: >-
              El desencadenante es una tarea que una persona reconoce, así que una skill carga los pasos justo
              entonces.
            en: >-
              The trigger is a task that a person recognises, so a skill loads the steps exactly then.
      - id: reglas-consultas-dispersas
        escenario: S2
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          La convención sigue a una clase de fichero repartida por el árbol, debe llegar sola y casi ninguna sesión la
          necesita.
        enunciado:
          es: >-
            La app de un operador de aparcamientos guarda un documento `*.graphql` junto a cada pantalla, en unas
            sesenta carpetas que también contienen estilos y componentes, y cada semana aparecen pantallas nuevas.
            Ochenta líneas de convenciones rigen esos documentos. Suelen tocarse de pasada, en trabajos que nadie
            llamaría una tarea de GraphQL, y nueve de cada diez sesiones no abren ninguno. El contexto escasea. ¿Dónde
            van las convenciones?
          en: >-
            A car park operator's app keeps a `*.graphql` document next to each screen, in some sixty directories that
            also hold styles and components, and new screens appear weekly. Eighty lines of conventions govern those
            documents. They are usually touched in passing, during work that nobody would call a GraphQL task, and
            nine sessions in ten never open one. Context is scarce. Where do the conventions go?
        correctas: [glob]
        explicaciones:
          glob:
            es: >-
              `**/*.graphql` sigue a esa clase de fichero esté donde esté, pantallas futuras incluidas, y no cuesta
              nada en las demás sesiones.
            en: >-
              `**/*.graphql` follows the kind of file wherever it sits, future screens included, and costs nothing in
              the other sessions.
          carpeta:
            trampa: lugar
            es: >-
              Harían falta sesenta copias y otra por cada pantalla nueva, y cada una se cargaría también con los
              estilos y los componentes.
            en: >-
              It would take sixty copies and one more per screen, and each would load for the styles and components
              too.
          siempre:
            trampa: lugar
            es: >-
              Estaría siempre, también en las nueve de cada diez sesiones que no la necesitan.
            en: >-
              It would always be there, including in the nine sessions in ten that have no use for it.
          skill:
            trampa: blanda
            es: >-
              A alguien tendría que ocurrírsele teclearla, y estas ediciones surgen en mitad de otro trabajo.
            en: >-
              Someone would have to think of typing it, and these edits happen in the middle of other work.
      - id: reglas-antes-de-crear
        escenario: S5
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          La instrucción hace falta antes de tocar ningún fichero, y nadie escribe una orden.
        enunciado:
          es: >-
            En una concesionaria de autopistas, un trabajo desatendido implementa tickets solo a partir de su texto.
            Las migraciones, todas llamadas `*.migration.sql` y guardadas en `db/`, deben crearse con `make
            migration`, que reserva un número de secuencia. Cuando un ticket resulta necesitar una, Claude suele
            escribirla a mano como primera acción, sin haber abierto nada. Una frase lo evitaría. ¿Dónde hay que
            ponerla?
          en: >-
            At a toll-road company, an unattended job implements tickets from their text alone. Migrations, all named
            `*.migration.sql` and kept under `db/`, must be created with `make migration`, which reserves a sequence
            number. When a ticket turns out to need one, Claude often writes it by hand as its very first action,
            having opened nothing. One sentence would prevent that. Where should it be written?
        correctas: [siempre]
        explicaciones:
          glob:
            trampa: lugar
            es: >-
              El patrón es fácil de escribir, pero una regla por ruta espera a un fichero que encaje. Llegaría con la
              migración ya escrita a mano.
            en: >-
              The pattern is easy to write, but a scoped rule waits for a matching file. It would arrive after the
              hand-written one exists.
          carpeta:
            trampa: lugar
            es: >-
              El fichero de una subcarpeta también se carga bajo demanda, y Claude no ha abierto nada de `db/` cuando
              decide.
            en: >-
              A subfolder's file also loads on demand, and Claude has opened nothing under `db/` when it decides.
          siempre:
            es: >-
              Una regla sin `paths` se carga al arrancar, así que está antes de la primera acción, y solo cuesta una
              frase.
            en: >-
              A rule without `paths` loads at launch, so it is there before the first action, at the cost of one
              sentence.
          skill:
            trampa: lugar
            es: >-
              El trabajo solo recibe el ticket, y no hay nadie que teclee una orden cuando resulta hacer falta una
              migración.
            en: >-
              The job receives only the ticket, and nobody is there to type a command when a migration turns out to be
              needed.

  - id: reglas-elegir-patron
    tarea: "3.3"
    opciones:
      extension:
        es: >-
          Dar a la regla una lista `paths` en su cabecera con el único patrón `**/*.sql`.
        en: >-
          Give the rule a `paths` list in its front matter with the single pattern `**/*.sql`.
      arbol:
        es: >-
          Dar a la regla una lista `paths` en su cabecera con el único patrón `db/**/*`.
        en: >-
          Give the rule a `paths` list in its front matter with the single pattern `db/**/*`.
      nivel:
        es: >-
          Dar a la regla una lista `paths` en su cabecera con el único patrón `db/*.sql`.
        en: >-
          Give the rule a `paths` list in its front matter with the single pattern `db/*.sql`.
      ambos:
        es: >-
          Dar a la regla una lista `paths` en su cabecera con el único patrón `db/**/*.sql`.
        en: >-
          Give the rule a `paths` list in its front matter with the single pattern `db/**/*.sql`.
    preguntas:
      - id: reglas-postgres-y-no-lo-demas
        escenario: S5
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          Hay que cubrir SQL a varias profundidades de db/ y nada más.
        enunciado:
          es: >-
            El revisor de CI de una financiera tiene una regla sobre bloqueos de PostgreSQL. Debe cargarse con
            `db/schema.sql`, `db/migrations/2026/014_rates.sql` y los scripts parecidos que se añadan. No debe
            aparecer con `analytics/churn.sql`, que es de otro motor, ni con `db/tools/seed.py`, donde ya ha provocado
            comentarios improcedentes. ¿Qué ámbito es el correcto?
          en: >-
            A lender's CI reviewer has a rule about PostgreSQL locking. It should load for `db/schema.sql`,
            `db/migrations/2026/014_rates.sql` and similar scripts added later. It must stay out of the way for
            `analytics/churn.sql`, which targets another engine, and for `db/tools/seed.py`, where it has already
            provoked irrelevant comments. Which scope is correct?
        correctas: [ambos]
        explicaciones:
          extension:
            trampa: lugar
            es: >-
              Coincide con SQL en cualquier sitio, incluida la consulta de analítica escrita para otro motor.
            en: >-
              It matches SQL anywhere, including the analytics query written for another engine.
          arbol:
            trampa: lugar
            es: >-
              Abarca todos los ficheros de `db/` y, por tanto, también el script de Python.
            en: >-
              It takes every file under `db/`, and so the Python seed script as well.
          nivel:
            trampa: lugar
            es: >-
              Un solo `*` no atraviesa carpetas, así que la migración anidada queda fuera.
            en: >-
              A single `*` does not cross folders, so the nested migration is missed.
          ambos:
            es: >-
              `**` equivale a cero o más carpetas, así que coinciden ambos scripts, y el prefijo y la extensión
              excluyen los demás.
            en: >-
              `**` stands for zero or more folders, so both scripts match, while the prefix and the extension exclude
              the others.
      - id: reglas-solo-los-maestros
        escenario: S4
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          La regla solo vale para los SQL situados directamente en db/.
        enunciado:
          es: >-
            En el viejo sistema contable de una cooperativa, `db/ledger.sql`, `db/members.sql` y una docena de
            ficheros a su lado son definiciones maestras, y una regla manda al asistente actualizar su cabecera de
            versión en cada cambio. Esa instrucción sería dañina en `db/archive/2009/ledger.sql` y
            `reports/annual.sql`, y no tendría sentido en `db/README.md`. ¿Cómo hay que acotar la regla?
          en: >-
            In a cooperative's old accounting system, `db/ledger.sql`, `db/members.sql` and a dozen files beside them
            are master definitions, and a rule tells the assistant to update their version header on each change. That
            instruction would be harmful in `db/archive/2009/ledger.sql` and `reports/annual.sql`, and meaningless in
            `db/README.md`. How should the rule be scoped?
        correctas: [nivel]
        explicaciones:
          extension:
            trampa: lugar
            es: >-
              Alcanza tanto la copia archivada como el informe.
            en: >-
              It reaches both the archived copy and the report.
          arbol:
            trampa: lugar
            es: >-
              Alcanza el archivo histórico y el README, porque no filtra ni profundidad ni extensión.
            en: >-
              It reaches the archive and the README, since it filters neither depth nor extension.
          nivel:
            es: >-
              Sin `**`, el patrón se queda en los ficheros que están directamente en `db/`, que es justo lo que se
              busca.
            en: >-
              With no `**`, the pattern stops at the files directly inside `db/`, which is just what is wanted here.
          ambos:
            trampa: lugar
            es: >-
              `**` desciende a `db/archive/`, donde la instrucción haría daño.
            en: >-
              `**` descends into `db/archive/`, where the instruction would do harm.

  - id: reglas-causa
    tarea: "3.3"
    opciones:
      cabecera:
        es: >-
          Claude Code no encuentra un campo `paths` válido en la regla y la trata como cualquier otra sin ámbito.
        en: >-
          Claude Code finds no valid `paths` field in the rule, and treats it like any other unscoped rule.
      estrecho:
        es: >-
          El patrón de la regla abarca menos ficheros de los que pretendía su autor, y los afectados quedan fuera.
        en: >-
          The rule's pattern covers fewer files than its author intended, and the ones in question fall outside it.
      ancho:
        es: >-
          El patrón de la regla abarca más ficheros de los que pretendía su autor, y los afectados quedan dentro.
        en: >-
          The rule's pattern covers more files than its author intended, and the ones in question fall inside it.
      pendiente:
        es: >-
          El patrón de la regla es correcto, pero Claude aún no ha trabajado con ningún fichero coincidente en su
          contexto actual.
        en: >-
          The rule's pattern is right, but Claude has not yet worked with any matching file in its current context.
    preguntas:
      - id: reglas-consejo-sin-abrir-nada
        escenario: S2
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          La misma sesión cumple la regla después de tocar un fichero coincidente.
        enunciado:
          es: >-
            Una regla para los ficheros de Terraform de una instaladora solar dice que todo bucket necesita la
            etiqueta `cost_centre`. En una sesión nueva preguntas, en abstracto, cómo declarar un bucket, y el
            fragmento de Claude no la lleva. Más tarde, en esa sesión, lee y edita `infra/prod/storage.tf` y añade la
            etiqueta sin que se lo pidas, citando la regla. ¿Por qué fue distinta la primera respuesta?
          en: >-
            A rule for a solar installer's Terraform files says that every bucket needs a `cost_centre` tag. In a new
            session you ask, in the abstract, how to declare a bucket, and Claude's snippet has no tag. Later in that
            session it reads and edits `infra/prod/storage.tf` and adds the tag unprompted, citing the rule. Why was
            the first answer different?
        correctas: [pendiente]
        explicaciones:
          cabecera:
            trampa: lugar
            es: >-
              Sin un `paths` válido, la regla habría estado en contexto desde el arranque, a tiempo para la primera
              pregunta.
            en: >-
              Without a valid `paths`, the rule would have been in context from launch, in time for the first
              question.
          estrecho:
            trampa: lugar
            es: >-
              El único fichero implicado sí coincidió, y la primera pregunta no trataba de ningún fichero.
            en: >-
              The only file involved did match, and the first question concerned no file at all.
          ancho:
            trampa: lugar
            es: >-
              Un patrón demasiado amplio hace que la regla aparezca donde no debe; aquí faltaba.
            en: >-
              Too broad a pattern makes a rule show up where it should not; here it was absent.
          pendiente:
            es: >-
              Las reglas con ámbito las activan los ficheros, no los temas. Hablar de Terraform no carga nada.
            en: >-
              Scoped rules are triggered by files, not by topics. Talking about Terraform loads nothing.
      - id: reglas-manifiestos-por-todas-partes
        escenario: S5
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          La regla solo aparece al leer YAML, también el que no es de Kubernetes.
        enunciado:
          es: >-
            Una plataforma de vídeo escribió una regla que exige límites de memoria en sus manifiestos de Kubernetes.
            El revisor de CI la aplica bien en ellos, pero también pide límites de memoria en
            `.github/workflows/test.yaml` y `locales/fr.yaml`. El registro de cargas muestra que la regla no está al
            empezar cada ejecución y nunca aparece en las pull requests que solo tocan Go. ¿Cuál es la causa más
            probable?
          en: >-
            A streaming service wrote a rule demanding memory limits in its Kubernetes manifests. The CI reviewer
            applies it well to those, but also asks for memory limits in `.github/workflows/test.yaml` and
            `locales/fr.yaml`. The load log shows that the rule is absent at the start of each run, and never appears
            in pull requests that touch only Go. What is the likeliest cause?
        correctas: [ancho]
        explicaciones:
          cabecera:
            trampa: senal
            es: >-
              Una regla sin ámbito figuraría en el registro desde el inicio de cada ejecución, también en las de Go.
            en: >-
              An unscoped rule would be in the log from the start of every run, Go ones included.
          estrecho:
            trampa: lugar
            es: >-
              Los manifiestos están cubiertos; el fallo son coincidencias de más, no de menos.
            en: >-
              The manifests are covered; the fault is extra matches, not missing ones.
          ancho:
            es: >-
              Se carga bajo demanda, pero con cualquier YAML: a algo como `**/*.yaml` le falta delante la carpeta de
              los manifiestos.
            en: >-
              It loads on demand, but for any YAML: something like `**/*.yaml` needs the manifests' folder in front.
          pendiente:
            trampa: lugar
            es: >-
              Eso explica una regla ausente, y esta se está aplicando.
            en: >-
              That explains a rule that is missing, whereas this one is being applied.

  - id: reglas-cuales-cargan
    tarea: "3.3"
    opciones:
      pruebas:
        es: >-
          La regla sobre aserciones y fixtures de `testing.md`, cuyo campo `paths` contiene el patrón `**/*.test.*`.
        en: >-
          The rule on assertions and fixtures in `testing.md`, whose `paths` field holds the pattern `**/*.test.*`.
      react:
        es: >-
          La regla sobre estado y props de `react.md`, cuyo campo `paths` contiene el patrón `**/*.tsx`.
        en: >-
          The rule on state and props in `react.md`, whose `paths` field holds the pattern `**/*.tsx`.
      api:
        es: >-
          La regla sobre errores y paginación de `api.md`, cuyo campo `paths` contiene el patrón `src/api/**/*`.
        en: >-
          The rule on errors and pagination in `api.md`, whose `paths` field holds the pattern `src/api/**/*`.
      entrada:
        es: >-
          La regla sobre arranque y montaje de `entry.md`, cuyo campo `paths` contiene el patrón `src/*.ts`.
        en: >-
          The rule on start-up and wiring in `entry.md`, whose `paths` field holds the pattern `src/*.ts`.
      config:
        es: >-
          La regla sobre claves y valores de `config.md`, cuyo campo `paths` contiene el patrón `**/*.{yml,yaml}`.
        en: >-
          The rule on keys and defaults in `config.md`, whose `paths` field holds the pattern `**/*.{yml,yaml}`.
    preguntas:
      - id: reglas-plantilla-en-la-api
        escenario: S4
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          El único fichero tocado es un .tsx anidado en src/api/ y no es una prueba.
        enunciado:
          es: >-
            A un asistente le preguntan por qué los viejos recibos de donativos de una ONG muestran mal la moneda. En
            una sesión nueva, en la raíz del repositorio, lee y luego edita `src/api/receipts/template.tsx`, y no abre
            nada más. Su mensaje final sugiere añadir una prueba y mirar los valores de `config/app.yml`. El proyecto
            tiene cinco reglas con ámbito. ¿Cuáles han entrado en su contexto?
          en: >-
            An assistant is asked why a charity's old donation receipts show the wrong currency. In a new session at
            the repository root it reads and then edits `src/api/receipts/template.tsx`, and opens nothing else. Its
            closing message suggests adding a test and checking the defaults in `config/app.yml`. The project has five
            scoped rules. Which of them have entered its context?
        correctas: [react, api]
        explicaciones:
          pruebas:
            trampa: senal
            es: >-
              El nombre no contiene `.test.`, y proponer una prueba no toca ningún fichero.
            en: >-
              The name has no `.test.` in it, and proposing a test touches no file.
          react:
            es: >-
              El patrón abarca cualquier `.tsx` a cualquier profundidad, sea de lo que sea la carpeta.
            en: >-
              The pattern takes any `.tsx` at any depth, whatever the folder is for.
          api:
            es: >-
              El fichero está bajo `src/api/`. Las reglas no compiten: se cargan todas las que coinciden.
            en: >-
              The file lies under `src/api/`. Rules do not compete: all those that match are loaded.
          entrada:
            trampa: lugar
            es: >-
              Solo cubre los `.ts` situados directamente en `src/`; este difiere en profundidad y extensión.
            en: >-
              It covers only `.ts` files directly inside `src/`; this one differs in depth and extension.
          config:
            trampa: senal
            es: >-
              Claude nombró el fichero YAML, pero no llegó a abrirlo.
            en: >-
              Claude named the YAML file but never opened it.
      - id: reglas-carpeta-que-engana
        escenario: S5
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          La ruta contiene «api», pero no empieza por src/api/.
        enunciado:
          es: >-
            Un trabajo nocturno repara las pruebas rotas de una app de alquiler de bicicletas. Hoy arranca en la raíz
            del repositorio, lee y edita `src/screens/api/Status.test.tsx`, después lee y edita `src/lib/errors.ts`, y
            termina. Ambos ficheros tratan de paginación y de valores de arranque. Cotejas el registro de cargas con
            las cinco reglas con ámbito del proyecto. ¿Cuáles deben figurar en él?
          en: >-
            A nightly job repairs failing tests for a bike-hire app. Today it starts at the repository root, reads and
            edits `src/screens/api/Status.test.tsx`, then reads and edits `src/lib/errors.ts`, and finishes. Both
            files deal with pagination and start-up defaults. You are checking the run's load log against the
            project's five scoped rules. Which ones should be in it?
        correctas: [pruebas, react]
        explicaciones:
          pruebas:
            es: >-
              `Status.test.tsx` encaja en `*.test.*`, y el `**/` inicial admite cualquier carpeta.
            en: >-
              `Status.test.tsx` fits `*.test.*`, and the leading `**/` allows any folder.
          react:
            es: >-
              El mismo fichero acaba en `.tsx`, así que activa también esta regla.
            en: >-
              The same file ends in `.tsx`, so it triggers this rule too.
          api:
            trampa: senal
            es: >-
              El patrón exige `api` justo debajo de `src/`; `src/screens/api/` es otra ruta, trate de lo que trate el
              código.
            en: >-
              The pattern needs `api` directly under `src/`; `src/screens/api/` is another path, whatever the code is
              about.
          entrada:
            trampa: lugar
            es: >-
              `errors.ts` está una carpeta más abajo de lo que alcanza un solo `*`.
            en: >-
              `errors.ts` is one folder too deep for a single `*`.
          config:
            trampa: senal
            es: >-
              No se abrió ningún YAML, y el tema de un fichero no cuenta para la coincidencia.
            en: >-
              No YAML file was opened, and a file's subject plays no part in matching.

  - id: reglas-retocar
    tarea: "3.3"
    opciones:
      extensiones:
        es: >-
          Ampliar la terminación del patrón con un grupo entre llaves que enumere más de una extensión de fichero.
        en: >-
          Extend the ending of the pattern with a brace group that lists more than one file extension.
      profundidad:
        es: >-
          Insertar un segmento `**` entre la parte de carpeta del patrón y su parte de nombre de fichero.
        en: >-
          Insert a `**` segment between the directory part of the pattern and its file name part.
      prefijo:
        es: >-
          Anclar el patrón poniendo al principio el nombre de una carpeta concreta del primer nivel.
        en: >-
          Anchor the pattern by putting the name of a specific top-level directory at the start of it.
      dividir:
        es: >-
          Dividir la regla en dos ficheros según el tema, cada uno de ellos con su propia lista `paths`.
        en: >-
          Split the rule into two files by subject, each of them with a `paths` list of its own.
      sacar:
        es: >-
          Sacar una de las instrucciones de la regla y llevarla al `CLAUDE.md` de la raíz del repositorio.
        en: >-
          Move one of the rule's instructions out to the `CLAUDE.md` at the root of the repository.
    preguntas:
      - id: reglas-manejadores-y-estilos
        escenario: S2
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          El patrón no baja a subcarpetas y la regla mezcla dos materias.
        enunciado:
          es: >-
            La regla `shop.md` de una floristería tiene los patrones `server/*.ts` y `styles/**/*.css`. La mitad de
            sus 300 líneas trata de transacciones y la otra mitad, de colores. Claude la sigue en `server/cart.ts`,
            pero no en `server/orders/refund.ts`. Además, los diseñadores, que solo tocan hojas de estilo, se quejan
            del contexto que se comen las pautas de transacciones. ¿Qué retoques atienden estas quejas?
          en: >-
            A florist's rule `shop.md` lists the patterns `server/*.ts` and `styles/**/*.css`. Half of its 300 lines
            are about database transactions and half about colour tokens. Claude follows it in `server/cart.ts` but
            not in `server/orders/refund.ts`. The designers, who touch only stylesheets, also complain about the
            context that the transaction guidance eats up. Which edits deal with these complaints?
        correctas: [profundidad, dividir]
        explicaciones:
          extensiones:
            trampa: lugar
            es: >-
              El fichero omitido es un `.ts`, como el que funciona; el obstáculo no es su extensión.
            en: >-
              The missed file is a `.ts` like the one that works; its extension is not the obstacle.
          profundidad:
            es: >-
              `server/*.ts` se queda en el primer nivel; `server/**/*.ts` llega también a `orders/`.
            en: >-
              `server/*.ts` stops at the first level; `server/**/*.ts` reaches `orders/` as well.
          prefijo:
            trampa: lugar
            es: >-
              Ambos patrones empiezan ya por una carpeta del primer nivel.
            en: >-
              Both patterns already begin with a top-level folder.
          dividir:
            es: >-
              Una regla se carga entera cuando coincide cualquiera de sus patrones. Con dos ficheros, cada materia
              llega solo donde se aplica.
            en: >-
              A rule loads whole when any of its patterns matches. With two files, each subject arrives only where it
              applies.
          sacar:
            trampa: lugar
            es: >-
              El fichero raíz se carga en todas las sesiones, así que los diseñadores seguirían pagando por lo que se
              moviera.
            en: >-
              The root file loads in every session, so the designers would still pay for whatever was moved.
      - id: reglas-linea-universal
        escenario: S5
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          Una línea de la regla hace falta aunque no se abra ningún fichero.
        enunciado:
          es: >-
            La regla de un laboratorio para `src/**/*.py` contiene cuarenta líneas de convenciones de Python, que
            funcionan bien, y una más: «nunca incluyas identificadores de pacientes en nada de lo que escribas». Un
            trabajo de CI que redacta notas de versión a partir de `git log`, sin abrir ningún fichero, acaba de
            publicar un identificador. Los trabajos sobre las carpetas de Java y SQL tampoco conocen la restricción.
            ¿Qué ajuste encaja mejor?
          en: >-
            A laboratory's rule for `src/**/*.py` holds forty lines of Python conventions, which work well, and one
            more: "never include patient identifiers in anything you write". A CI job that drafts release notes from
            `git log`, without opening any file, has just published an identifier. Jobs on the Java and SQL
            directories do not know the restriction either. What is the most fitting adjustment?
        correctas: [sacar]
        explicaciones:
          extensiones:
            trampa: lugar
            es: >-
              Más extensiones darían consejos de Python a Java y seguirían sin alcanzar un trabajo que no abre
              ficheros.
            en: >-
              More extensions would give Python advice to Java, and still miss a job that opens no file.
          profundidad:
            trampa: lugar
            es: >-
              El patrón ya es recursivo, y la línea no falta por la profundidad.
            en: >-
              The pattern is recursive already, and depth is not why the line is missing.
          prefijo:
            trampa: lugar
            es: >-
              Anclar estrecha una regla, y esta línea necesita llegar más lejos.
            en: >-
              Anchoring narrows a rule, and this line needs to reach further.
          dividir:
            trampa: lugar
            es: >-
              Mientras el fichero nuevo tenga `paths`, dependerá de que se abra algún fichero.
            en: >-
              As long as the new file has `paths`, it depends on some file being opened.
          sacar:
            es: >-
              Esa línea no depende de un tipo de fichero. En la raíz está en todas las ejecuciones, y las convenciones
              de Python siguen bajo demanda.
            en: >-
              That line is not tied to a kind of file. At the root it is present in every run, and the Python
              conventions stay on demand.

  - id: reglas-de-quien
    tarea: "3.3"
    opciones:
      proyectocon:
        es: >-
          Un fichero de regla en la carpeta `.claude/rules/` del repositorio, con un campo `paths` en su cabecera.
        en: >-
          A rule file in the repository's `.claude/rules/` folder, with a `paths` field in its front matter.
      proyectosin:
        es: >-
          Un fichero de regla en la carpeta `.claude/rules/` del repositorio, en el que se omite el campo `paths`.
        en: >-
          A rule file in the repository's `.claude/rules/` folder, with the `paths` field left out of it.
      usuariocon:
        es: >-
          Un fichero de regla en tu propia carpeta `~/.claude/rules/`, con un campo `paths` en su cabecera.
        en: >-
          A rule file in your own `~/.claude/rules/` folder, with a `paths` field in its front matter.
      usuariosin:
        es: >-
          Un fichero de regla en tu propia carpeta `~/.claude/rules/`, en el que se omite el campo `paths`.
        en: >-
          A rule file in your own `~/.claude/rules/` folder, with the `paths` field left out of it.
    preguntas:
      - id: reglas-nombres-de-rama
        escenario: S5
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          Es del equipo y se aplica en tareas que no abren ficheros.
        enunciado:
          es: >-
            Una empresa de mensajería quiere que Claude siga sus convenciones para nombres de rama y títulos de pull
            request. Deben regir para cada desarrollador y en ejecutores de CI desechables que solo tienen un clon,
            incluso en un trabajo que se limita a renombrar ramas y nunca mira el código. Por ahora solo existen en
            tus propias notas. ¿Qué debes crear?
          en: >-
            A courier firm wants Claude to follow its conventions for branch names and pull request titles. They must
            hold for each developer and on disposable CI runners that have nothing but a clone, including in a job
            that only renames branches and never looks at the source. At the moment they exist in your own notes. What
            should you create?
        correctas: [proyectosin]
        explicaciones:
          proyectocon:
            trampa: lugar
            es: >-
              Se comparte, pero espera a un fichero coincidente, y el trabajo de ramas no abre ninguno.
            en: >-
              It is shared, but waits for a matching file, and the branch job opens none.
          proyectosin:
            es: >-
              En el repositorio llega a todos los clones, y sin `paths` se carga al arrancar sea cual sea la tarea.
            en: >-
              In the repository it reaches every clone, and with no `paths` it loads at launch whatever the task.
          usuariocon:
            trampa: lugar
            es: >-
              Falla dos veces: se queda en tu máquina y depende de que se abra un fichero.
            en: >-
              It fails twice: it stays on your machine and depends on a file being opened.
          usuariosin:
            trampa: lugar
            es: >-
              Se cargaría siempre para ti, y nunca para los colegas ni los ejecutores.
            en: >-
              It would always load for you, and never for colleagues or runners.
      - id: reglas-pruebas-junto-al-codigo
        escenario: S2
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          Es del equipo y solo importa en un tipo de fichero, repartido por el árbol.
        enunciado:
          es: >-
            En una tienda de música, cada componente tiene al lado su `*.spec.ts`, en unas noventa carpetas. Has
            escrito 120 líneas de convenciones de pruebas que el equipo ha adoptado, y quien se incorpore debe
            tenerlas el primer día sin configurar nada. La mayoría de las sesiones no toca ninguna prueba, y el
            contexto ya va justo. ¿Qué fichero añades?
          en: >-
            At a music shop, each component has its `*.spec.ts` beside it, in some ninety folders. You have written
            120 lines of testing conventions that the team has adopted, and new hires should get them on their first
            day with no set-up. Most sessions never touch a spec, and context is already tight. Which file do you add?
        correctas: [proyectocon]
        explicaciones:
          proyectocon:
            es: >-
              Una regla versionada con `**/*.spec.ts` cubre las noventa carpetas y no cuesta nada hasta que se abre
              una prueba.
            en: >-
              One committed rule with `**/*.spec.ts` covers all ninety folders and costs nothing until a spec is
              opened.
          proyectosin:
            trampa: lugar
            es: >-
              La recibirían todos, pero también en la mayoría de sesiones que no la necesitan.
            en: >-
              Everyone would get it, but also in the majority of sessions that have no use for it.
          usuariocon:
            trampa: lugar
            es: >-
              El momento es el bueno y el público no: el clon de un recién llegado no incluye tu carpeta personal.
            en: >-
              The timing is right and the audience wrong: a new hire's clone does not include your home folder.
          usuariosin:
            trampa: lugar
            es: >-
              Solo la tendrías tú, y en todas las sesiones de todos tus proyectos.
            en: >-
              Only you would have it, and in every session of every project.

  - id: reglas-momento
    tarea: "3.3"
    opciones:
      inicio:
        es: >-
          Desde la primera petición de la sesión, antes de que Claude haya usado ninguna de sus herramientas.
        en: >-
          From the very first request of the session, before Claude has used any of its tools.
      primero:
        es: >-
          Desde que Claude trabaja con el primero de los dos ficheros, y durante los pasos que siguen.
        en: >-
          From the point when Claude works on the first of the two files, and for the steps after that.
      segundo:
        es: >-
          Solo desde que Claude trabaja con el segundo fichero, después de haber tratado el primero sin ella.
        en: >-
          Only from the point when Claude works on the second file, having handled the first without it.
      nunca:
        es: >-
          En ningún momento de esta sesión, aunque el fichero de la regla existe y su contenido es Markdown válido.
        en: >-
          At no point in this session, although the rule file is present and its content is valid Markdown.
    preguntas:
      - id: reglas-dos-extensiones
        escenario: S4
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          Solo el segundo fichero cumple a la vez carpeta y extensión.
        enunciado:
          es: >-
            `.claude/rules/procs.md` tiene una cabecera válida con `paths: ["legacy/**/*.pks"]`. En una sesión nueva,
            a un asistente que investiga las tarifas de un puerto se le dice que la tarea trata de procedimientos
            almacenados. Lee y edita `legacy/tariffs/notes.txt` y, después, lee y edita `legacy/tariffs/v2/rates.pks`.
            ¿Desde cuándo dispone del texto de la regla?
          en: >-
            `.claude/rules/procs.md` has valid front matter with `paths: ["legacy/**/*.pks"]`. In a new session, an
            assistant looking into a port's tariff logic is told that the task concerns stored procedures. It reads
            and edits `legacy/tariffs/notes.txt`, and afterwards reads and edits `legacy/tariffs/v2/rates.pks`. From
            when does it have the text of the rule?
        correctas: [segundo]
        explicaciones:
          inicio:
            trampa: lugar
            es: >-
              Solo las reglas sin `paths` se cargan al arrancar; el tema del prompt no activa nada.
            en: >-
              Only rules without `paths` load at launch; the subject of the prompt triggers nothing.
          primero:
            trampa: lugar
            es: >-
              Leer cualquier fichero de la carpeta basta para un `CLAUDE.md` anidado, pero una regla necesita que
              coincida el patrón entero.
            en: >-
              Reading any file in the folder is enough for a nested `CLAUDE.md`, but a rule needs the whole pattern to
              match.
          segundo:
            es: >-
              `rates.pks` es el primer fichero que cumple a la vez la carpeta y la extensión.
            en: >-
              `rates.pks` is the first file that satisfies both the folder and the extension.
          nunca:
            trampa: lugar
            es: >-
              `**` abarca cualquier número de carpetas, así que `tariffs/v2/` no es obstáculo.
            en: >-
              `**` spans any number of folders, so `tariffs/v2/` is no obstacle.
      - id: reglas-ambito-en-prosa
        escenario: S2
        fuente: https://code.claude.com/docs/en/memory
        dato: >-
          La regla no tiene paths: su carpeta y su título no la acotan.
        enunciado:
          es: >-
            Una desarrolladora de una central lechera versiona `.claude/rules/frontend/vue.md`. No tiene cabecera YAML
            y empieza con el título «Solo para ficheros que coincidan con `frontend/**/*.vue`». Después arranca Claude
            Code en la raíz del repositorio, donde trabaja primero con `backend/stock.py` y luego con
            `frontend/Shelf.vue`. ¿Cuándo está esa regla en el contexto de Claude?
          en: >-
            A developer at a dairy commits `.claude/rules/frontend/vue.md`. It has no front matter and opens with the
            heading "Only for files matching `frontend/**/*.vue`". She then starts Claude Code at the repository root,
            where it works on `backend/stock.py` first and on `frontend/Shelf.vue` second. When is that rule in
            Claude's context?
        correctas: [inicio]
        explicaciones:
          inicio:
            es: >-
              Solo el campo `paths` hace condicional una regla. Con un título o un nombre de subcarpeta sigue
              cargándose al arrancar.
            en: >-
              Only a `paths` field makes a rule conditional. A heading or a subfolder name leaves it loading at
              launch.
          primero:
            trampa: lugar
            es: >-
              Una regla sin ámbito no espera a que se abra ningún fichero.
            en: >-
              An unscoped rule does not wait for any file to be opened.
          segundo:
            trampa: senal
            es: >-
              Es lo que ella pretendía, pero el patrón es prosa para el modelo, no configuración.
            en: >-
              That is what she intended, but the pattern is prose for the model, not configuration.
          nunca:
            trampa: lugar
            es: >-
              Las reglas se descubren también en las subcarpetas de `.claude/rules/`, y la cabecera es opcional.
            en: >-
              Rules are discovered in subfolders of `.claude/rules/` too, and front matter is optional.

  - id: reglas-o-garantia
    tarea: "3.3"
    opciones:
      regla:
        es: >-
          Describir lo que se espera en una regla de `.claude/rules/`, limitada a esos ficheros con un patrón `paths`.
        en: >-
          Describe what is expected in a rule under `.claude/rules/`, scoped to those files with a `paths` pattern.
      denegar:
        es: >-
          Añadir a `permissions.deny`, en los ajustes del proyecto, una regla `Edit` con un patrón para esos ficheros.
        en: >-
          Add an `Edit` rule with a pattern for those files to `permissions.deny` in the project's settings.
      hook:
        es: >-
          Añadir un hook `PostToolUse` sobre `Edit` y `Write` que ejecute un script cuando cambie uno de esos
          ficheros.
        en: >-
          Add a `PostToolUse` hook on `Edit` and `Write` that runs a script whenever one of those files changes.
      preguntar:
        es: >-
          Añadir a `permissions.ask`, en los ajustes del proyecto, una regla `Edit` con un patrón para esos ficheros.
        en: >-
          Add an `Edit` rule with a pattern for those files to `permissions.ask` in the project's settings.
    preguntas:
      - id: reglas-visto-bueno
        escenario: S2
        fuente: https://code.claude.com/docs/en/permission-modes
        dato: >-
          Los cambios son legítimos, pero cada uno exige aprobación humana previa.
        enunciado:
          es: >-
            Los desarrolladores de una lotería dejan que Claude aplique ediciones sin confirmación y quieren seguir
            así. Los ficheros `*.odds.json` son la excepción: Claude tiene a menudo buenas razones para cambiarlos,
            pero el regulador exige que una persona vea y acepte cada cambio antes de que se escriba. Ningún script
            puede juzgar si un valor es correcto. ¿Qué medida satisface al regulador?
          en: >-
            Developers at a lottery operator let Claude apply edits without confirmation, and want to keep it that
            way. The `*.odds.json` files are an exception: Claude often has good reason to change them, but the
            regulator requires that a person sees and accepts each such change before it is written. No script can
            judge whether a value is right. Which measure satisfies the regulator?
        correctas: [preguntar]
        explicaciones:
          regla:
            trampa: blanda
            es: >-
              Una regla con ámbito es una pauta. Claude consultaría casi siempre, y «casi siempre» no supera una
              auditoría.
            en: >-
              A scoped rule is guidance. Claude would usually check first, and "usually" does not pass an audit.
          denegar:
            trampa: fallo
            es: >-
              Bloquearía también los cambios legítimos que el equipo quiere que haga Claude.
            en: >-
              It would also block the legitimate changes that the team wants Claude to make.
          hook:
            trampa: lugar
            es: >-
              Se ejecuta después de escribir y pone un script donde se exige una persona.
            en: >-
              It runs after the write, and puts a script where a person is required.
          preguntar:
            es: >-
              Una regla ask obliga a preguntar en esas rutas aunque las demás ediciones se acepten solas.
            en: >-
              An ask rule forces a prompt for those paths even when other edits are accepted automatically.
      - id: reglas-codigo-certificado
        escenario: S4
        fuente: https://code.claude.com/docs/en/permissions
        dato: >-
          Esos ficheros no deben cambiar jamás, ni con permiso.
        enunciado:
          es: >-
            Un asistente ordena el viejo firmware de una bomba de infusión. Los ficheros `*.cert.c`, repartidos por el
            árbol, están certificados: cualquier escritura, aunque se revierta, obliga a una auditoría costosa, y
            ningún ingeniero tiene autoridad para aprobarla. Claude necesita leerlos. La semana pasada «corrigió» una
            errata en uno, pese al comentario de aviso del principio. ¿Qué debe añadir el proyecto?
          en: >-
            An assistant tidies the old firmware of an infusion pump. The `*.cert.c` files, scattered through the
            tree, are certified: any write to one, even if reverted, triggers a costly re-audit, and no engineer has
            authority to approve it. Claude needs to read them. Last week it "fixed" a typo in one, despite a warning
            comment at the top. What should the project add?
        correctas: [denegar]
        explicaciones:
          regla:
            trampa: blanda
            es: >-
              Se cargaría en el momento justo, pero seguiría siendo un ruego, como el comentario ignorado.
            en: >-
              It would load at the right moment but remain a request, like the comment that was ignored.
          denegar:
            es: >-
              El cliente impone una regla deny decida lo que decida el modelo, y denegar `Edit` deja abierta la
              lectura.
            en: >-
              The client enforces a deny rule whatever the model decides, and denying `Edit` leaves reading possible.
          hook:
            trampa: lugar
            es: >-
              Cuando se ejecuta, la escritura que obliga a auditar ya ha ocurrido.
            en: >-
              By the time it runs, the write that triggers the audit has happened.
          preguntar:
            trampa: blanda
            es: >-
              Ofrece a los ingenieros una decisión que no les corresponde, a una tecla apresurada de la auditoría.
            en: >-
              It offers engineers a choice that they are not entitled to make, one hasty keystroke from an audit.
