//! A ruleset's scripts, compiled for one thread, and the one way to call into them.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use enumset::EnumSet;
use rhai::{Dynamic, Engine, EvalAltResult, EvalContext, Position, Scope};

use super::api;
use super::data::game_data::GameData;
use super::data::plain_value;
use super::error::{RhaiResult, ScriptError, explain, missing_value};
use super::host::{Constants, Host, Seating};
use super::program::{Program, RhaiState};
use super::sandbox::coverage::Coverage;
use super::sandbox::stop::Stop;
use super::sandbox::{engine, runtime_checks, stack};
use super::syntax::compile::Compiled;
use super::syntax::parse::word_at;
use super::syntax::used_names::UsedNames;
use super::transcript::Transcript;
use crate::diagnostic::{Code, Diagnostic, Place, Problems, Source};
use crate::game::{Hook, Interruption, PrintSink, Runtime, StepResult};
use crate::rules::{RetypedParam, Rules};

pub struct Interpreter {
    pub(super) engine: Engine,
    pub(super) host: Rc<Host>,
    pub(super) programs: Vec<Program>,
    data: Rc<GameData>,
    /// Where printing goes before there is a game.
    pub(super) print_sink: PrintSink,
    /// A script that fails may have been misled by one of these.
    retyped_params: Vec<RetypedParam>,
}

impl Interpreter {
    /// Compiles the scripts and runs their top levels.
    pub fn new(
        sources: &[Arc<Source>],
        rules: &Rules,
        print_sink: PrintSink,
        coverage: Option<&Coverage>,
    ) -> Result<Self, Problems> {
        let (interpreter, problems) =
            Self::with_those_that_compile(sources, rules, print_sink, coverage);
        problems.into_result(interpreter)
    }

    /// Like [`Self::new`], but a faulty script doesn't keep the others from being linted.
    pub fn with_those_that_compile(
        sources: &[Arc<Source>],
        rules: &Rules,
        print_sink: PrintSink,
        coverage: Option<&Coverage>,
    ) -> (Self, Problems) {
        let host = Rc::new(Host::default());
        let data = Rc::new(GameData::new(&host));
        let mut engine = engine::build(&host, &data);
        if let Some(coverage) = coverage {
            coverage.register(&mut engine, &host);
        }
        let params =
            Rc::new(Constants::from([("params".into(), plain_value::from_params(&rules.params))]));
        let mut interpreter = Self {
            engine,
            host,
            programs: Vec::new(),
            data,
            print_sink,
            retyped_params: rules.retyped_params.clone(),
        };
        let mut problems = Problems::default();
        for source in sources {
            let program = stack::with_stack(|| interpreter.load(source, &params, coverage));
            if let Some(program) = problems.ok_or_record(program) {
                interpreter.programs.push(program);
            }
        }
        (interpreter, problems)
    }

    fn load(
        &self,
        source: &Arc<Source>,
        params: &Rc<Constants>,
        coverage: Option<&Coverage>,
    ) -> Result<Program, Diagnostic> {
        let compiled = match coverage {
            Some(coverage) => coverage.compile(source)?,
            None => Compiled::of(source, None)?,
        };
        let is_defined = |hook: &Hook| compiled.definition_of(*hook).is_some();
        let mut program = Program {
            source: Arc::clone(source),
            hooks: Hook::all().iter().filter(is_defined).collect(),
            compiled,
            constants: Rc::clone(params),
            rhai_state: RefCell::default(),
        };
        let mut runtime = Runtime::empty(self.print_sink);
        let constants = self.run(&program, None, &mut runtime, || self.top_level(&program));
        program.constants = Rc::new(constants.map_err(into_fault)?);
        Ok(program)
    }

    /// Runs the statements outside functions, for the constants that they define.
    fn top_level(&self, program: &Program) -> RhaiResult<Constants> {
        let mut scope = Scope::new();
        let mut ast = program.compiled.runnable.clone();
        ast.set_source(&program.source.name);
        self.engine.run_ast_with_scope(&mut scope, &ast)?;
        let mut constants = Constants::clone(&program.constants);
        for (name, _, value) in scope.iter().filter(|(_, is_constant, _)| *is_constant) {
            plain_value::check_constant(&value).map_err(|error| {
                error.within(&format!("the constant `{name}`")).help("define a function with `fn`")
            })?;
            constants.insert(name.into(), value);
        }
        Ok(constants)
    }

    /// Binds the scripts to one table.
    pub(super) fn seat(&mut self, seating: Seating) {
        self.host.seating.get_or_init(|| seating);
        api::register_attributes(&mut self.engine, &self.host);
        for key in self.programs.iter().flat_map(|program| &program.compiled.data_keys) {
            api::register_data_key(&mut self.engine, &self.data, key);
        }
    }

    /// Where remarks go under a [`PrintSink`] that keeps them.
    pub fn transcript(&self) -> Rc<Transcript> {
        Rc::clone(&self.host.transcript)
    }

    pub fn defined(&self) -> EnumSet<Hook> {
        self.programs.iter().flat_map(|program| program.hooks).collect()
    }

    pub fn params_read(&self) -> UsedNames {
        UsedNames::of_params(self.programs.iter().map(|program| &program.compiled.ast))
    }

    pub fn phases_started(&self) -> UsedNames {
        UsedNames::of_phases(self.programs.iter().map(|program| &program.compiled.ast))
    }

    /// Where the last script to define this hook does so.
    pub fn place_of(&self, hook: Hook) -> Option<Place> {
        self.defining(hook).last().map(|program| program.place_of_hook(Some(hook)))
    }

    /// The scripts that define a hook, in layer order.
    pub(super) fn defining(&self, hook: Hook) -> impl Iterator<Item = &Program> {
        self.programs.iter().filter(move |program| program.hooks.contains(hook))
    }

    /// Calls one script's hook. `read` checks what it returns, unless it returns nothing.
    pub(super) fn call<T, const N: usize>(
        &self,
        program: &Program,
        hook: Hook,
        runtime: &mut Runtime,
        mut arguments: [Dynamic; N],
        read: impl FnOnce(Dynamic) -> Result<T, ScriptError>,
    ) -> StepResult<Option<T>> {
        self.run(program, Some(hook), runtime, || {
            let mut state = program.rhai_state.borrow_mut();
            let RhaiState { global, caches, scope } =
                state.get_or_insert_with(|| RhaiState::new(&self.engine, program));
            let mut context = EvalContext::new(&self.engine, global, caches, scope.clear(), None);
            // A traced call is never remembered, so that none is missing from the trace.
            if self.print_sink == PrintSink::Traced {
                let has_several = self.programs.len() > 1;
                let script = if has_several { Some(program.source.name.as_str()) } else { None };
                api::trace_call(&self.host, script, hook, &arguments);
            }
            let returned =
                context.call_fn_raw(hook.name(), false, false, &mut arguments.each_mut())?;
            self.data.collect_loans(0)?;
            if hook.may_change_game() {
                self.data.hide_skipped_writes(&program.compiled.data_writes[&hook]);
            }
            if self.print_sink == PrintSink::Traced {
                api::trace_result(&self.host, hook, &returned);
            }
            if returned.is_unit() {
                return Ok(None);
            }
            let answer = read(returned.flatten()).map_err(|error| {
                error.within(&format!("`{}` returned the wrong thing", hook.name()))
            })?;
            Ok(Some(answer))
        })
    }

    /// Lends the game to a script, under the meter.
    fn run<T>(
        &self,
        program: &Program,
        hook: Option<Hook>,
        runtime: &mut Runtime,
        script: impl FnOnce() -> RhaiResult<T>,
    ) -> StepResult<T> {
        let host = &*self.host;
        host.hook.set(hook);
        host.constants.replace(Rc::clone(&program.constants));
        host.script.replace(Some(Rc::clone(&program.compiled)));
        host.meter.begin_call(hook, runtime);
        stack::with_stack(|| {
            let result = host.lend(runtime, || stack::catch_panics(script));
            runtime_checks::release_captured(host);
            match (result, host.meter.end_call(hook, runtime)) {
                (Ok(value), None) => Ok(value),
                (result, stop) => {
                    Err(self.interruption(program, hook, result.err().as_deref(), stop))
                }
            }
        })
    }

    /// What becomes of a call that didn't finish: a question for a player, or else a fault.
    #[cold]
    fn interruption(
        &self,
        program: &Program,
        hook: Option<Hook>,
        error: Option<&EvalAltResult>,
        stop: Option<Stop>,
    ) -> Interruption {
        self.data.forget_loans();
        if let Some(question) = self.host.question.take()
            && stop == Some(Stop::Question)
        {
            return Interruption::Question(Box::new(question));
        }
        // A failure may have left Rhai's state in the middle of a call.
        program.rhai_state.replace(None);
        let (cause, position) = error.map(explain::root_cause).unzip();
        Interruption::Fault(self.fault(program, &Failure { hook, cause, position, stop }))
    }

    fn fault(&self, program: &Program, failure: &Failure) -> Diagnostic {
        let place = match self.offset_to_blame(program, failure) {
            Some(offset) => word_at(&program.source, offset),
            None => program.place_of_hook(failure.hook),
        };
        let mut fault = failure.explain(program, &place).at(&place);
        let params_read = UsedNames::of_params([&program.compiled.ast]);
        let suspect = self.retyped_params.iter().find(|param| params_read.includes(&param.name));
        if let Some(param) = suspect {
            fault = param.blame(fault);
        }
        fault.note(match failure.hook {
            Some(hook) => format!("in the hook `{}`", hook.name()),
            None => "at the top level of the script".to_owned(),
        })
    }

    fn offset_to_blame(&self, program: &Program, failure: &Failure) -> Option<usize> {
        if let Some(offset) = self.host.meter.endless_loop() {
            return Some(offset);
        }
        if let Some(position) = failure.position
            && let Some(offset) = program.compiled.offset_of_runnable(position)
        {
            return Some(offset);
        }
        // Rhai forgets where it was when it meets one of its own limits.
        if failure.is_runaway() { self.host.meter.last_entered() } else { None }
    }
}

/// What is known of a call that failed.
struct Failure<'a> {
    hook: Option<Hook>,
    /// Rhai's error. There is none if the meter stopped a call that went on to return.
    cause: Option<&'a EvalAltResult>,
    /// Where Rhai's error arose, in the runnable tree.
    position: Option<Position>,
    stop: Option<Stop>,
}

impl Failure<'_> {
    fn is_runaway(&self) -> bool {
        self.stop.is_some() || self.cause.is_some_and(EvalAltResult::is_system_exception)
    }

    fn explain(&self, program: &Program, place: &Place) -> ScriptError {
        if let Some(Stop::Over(limit)) = self.stop {
            return limit.into();
        }
        let Some(cause) = self.cause else { return ScriptError::new("the script was stopped") };
        // A `throw` before play is how a script refuses a table that it can't deal.
        let is_setting_up = self.hook.is_some_and(|hook| !hook.is_of_play());
        if is_setting_up && let Some(reason) = explain::thrown(cause) {
            return ScriptError::new(reason)
                .coded(Code::CannotDeal)
                .help("change the number of players or the ruleset's `params`");
        }
        explain::runtime_error(cause, |operand| {
            missing_value::help(&program.compiled, place.bytes.start, operand)
        })
    }
}

/// The fault of a call that may not change the game, and so can't have put a question.
pub(super) fn into_fault(interruption: Interruption) -> Diagnostic {
    match interruption {
        Interruption::Fault(fault) => fault,
        Interruption::Question(_) => {
            Diagnostic::new(Code::ForbiddenChange, "no question can be put here")
        }
    }
}
