//! A ruleset's scripts, compiled for one thread, and the one way to call into them.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use enumset::EnumSet;
use rhai::{Caches, Dynamic, Engine, EvalAltResult, EvalContext, Scope};

use super::compile::{self, Compiled};
use super::coverage::Coverage;
use super::data::GameData;
use super::error::{RhaiResult, ScriptError};
use super::host::{Constants, Host, Seating};
use super::meter::Stop;
use super::program::Program;
use super::transcript::Transcript;
use super::used_names::UsedNames;
use super::{api, explain, missing_value, plain_value, runtime_checks, sandbox};
use crate::diagnostic::{Code, Diagnostic, Place, Problems, Source};
use crate::game::{Hook, Interruption, PrintSink, Runtime, StepResult};
use crate::rules::{RetypedParam, Rules};

pub struct Interpreter {
    pub(super) engine: Engine,
    pub(super) host: Rc<Host>,
    pub(super) programs: Vec<Program>,
    data: Rc<GameData>,
    /// For what runs before there is a game.
    pub(super) print_sink: PrintSink,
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
        problems.or_ok(interpreter)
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
        let mut engine = sandbox::engine(&host, &data);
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
            let program = sandbox::with_stack(|| interpreter.load(source, &params, coverage));
            interpreter.programs.extend(problems.keep(program));
        }
        (interpreter, problems)
    }

    fn load(
        &self,
        source: &Arc<Source>,
        params: &Rc<Constants>,
        coverage: Option<&Coverage>,
    ) -> Result<Program, Diagnostic> {
        let compiled =
            coverage.map_or_else(|| Compiled::of(source, None), |it| it.compile(source))?;
        let is_defined = |hook: &Hook| {
            compiled.ast.shared_lib().get_script_fn(hook.name(), hook.parameters().len()).is_some()
        };
        let mut program = Program {
            source: Arc::clone(source),
            hooks: Hook::all().iter().filter(is_defined).collect(),
            compiled,
            constants: Rc::clone(params),
            runtime: RefCell::default(),
        };
        let constants = self
            .run(&program, None, &mut Runtime::empty(self.print_sink), || self.top_level(&program));
        program.constants = Rc::new(constants.map_err(into_fault)?);
        Ok(program)
    }

    /// Runs the statements outside functions, for the constants that they define.
    fn top_level(&self, program: &Program) -> RhaiResult<Constants> {
        let mut scope = Scope::new();
        let mut ast = program.compiled.runnable.clone();
        self.engine.run_ast_with_scope(&mut scope, ast.set_source(&program.source.name))?;
        let mut constants = Constants::clone(&program.constants);
        for (name, _, value) in scope.iter().filter(|(_, is_constant, _)| *is_constant) {
            plain_value::check(&value, 0, plain_value::is_inert).map_err(|error| {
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

    /// Where remarks go under an [`PrintSink`] that keeps them.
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
            let mut runtime = program.runtime.borrow_mut();
            let (global, caches, scope) = runtime.get_or_insert_with(|| {
                let mut global = self.engine.new_global_runtime_state();
                global.lib.push(Rc::clone(program.compiled.runnable.shared_lib()));
                global.source = Some(program.source.name.as_str().into());
                (global, Caches::new(), Scope::new())
            });
            let mut context = EvalContext::new(&self.engine, global, caches, scope.clear(), None);
            // A traced call is never remembered, so that none is missing from the trace.
            if self.print_sink == PrintSink::Traced {
                let script = (self.programs.len() > 1).then_some(program.source.name.as_str());
                api::trace_call(&self.host, script, hook, &arguments);
            }
            let returned =
                context.call_fn_raw(hook.name(), false, false, &mut arguments.each_mut())?;
            self.data.collect_loans(0)?;
            if self.print_sink == PrintSink::Traced {
                api::trace_result(&self.host, hook, &returned);
            }
            if returned.is_unit() {
                return Ok(None);
            }
            let context = || format!("`{}` returned the wrong thing", hook.name());
            Ok(Some(read(returned.flatten()).map_err(|error| error.within(&context()))?))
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
        sandbox::with_stack(|| {
            let result = host.lend(runtime, || sandbox::contain(script));
            runtime_checks::release_captured(host);
            match (result, host.meter.end_call(hook, runtime)) {
                (Ok(value), None) => Ok(value),
                (result, stop) => {
                    Err(self.interruption(program, hook, result.err().as_deref(), stop))
                }
            }
        })
    }

    #[cold]
    fn interruption(
        &self,
        program: &Program,
        hook: Option<Hook>,
        error: Option<&EvalAltResult>,
        stop: Option<Stop>,
    ) -> Interruption {
        self.data.forget_loans();
        if let Some(question) = self.host.question.take().filter(|_| stop == Some(Stop::Question)) {
            return Interruption::Question(Box::new(question));
        }
        program.runtime.take();
        let (cause, position) = error.map(explain::root_cause).unzip();
        // Rhai forgets where it was when it meets one of its own limits.
        let (meter, at) = (&self.host.meter, |offset| compile::word_at(&program.source, offset));
        let place = (meter.endless_loop().map(at))
            .or_else(|| program.compiled.offset_of_runnable(position?).map(at))
            .or_else(|| meter.last_entered().filter(|_| is_runaway(cause, stop)).map(at))
            .unwrap_or_else(|| program.place_of_hook(hook));
        let is_setting_up = hook.is_some_and(|hook| !hook.is_of_play());
        let error = match (stop, cause.and_then(explain::thrown)) {
            (Some(Stop::Over(limit)), _) => limit.into(),
            (_, Some(reason)) if is_setting_up => ScriptError::new(reason)
                .coded(Code::CannotDeal)
                .help("change the number of players or the ruleset's `params`"),
            _ => cause.map_or_else(
                || ScriptError::new("the script was stopped"),
                |cause| {
                    let offset = place.bytes.start;
                    explain::runtime_error(cause, |operand| {
                        missing_value::help(&program.compiled, offset, operand)
                    })
                },
            ),
        };
        let params_read = UsedNames::of_params([&program.compiled.ast]);
        let suspect = self.retyped_params.iter().find(|param| params_read.includes(&param.name));
        let fault = match suspect {
            Some(param) => param.blame(error.at(&place)),
            None => error.at(&place),
        };
        Interruption::Fault(fault.note(match hook {
            Some(hook) => format!("in the hook `{}`", hook.name()),
            None => "at the top level of the script".to_owned(),
        }))
    }
}

fn is_runaway(cause: Option<&EvalAltResult>, stop: Option<Stop>) -> bool {
    stop.is_some() || cause.is_some_and(EvalAltResult::is_system_exception)
}

/// For calls that may not change the game, and so can't have put a question.
pub(super) fn into_fault(interruption: Interruption) -> Diagnostic {
    match interruption {
        Interruption::Fault(fault) => fault,
        Interruption::Question(_) => {
            Diagnostic::new(Code::ForbiddenChange, "no question can be put here")
        }
    }
}
